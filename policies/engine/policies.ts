import type {
    PolicyConfigSchema,
    ReportViolation,
    ResourceRemediation,
    ResourceValidation,
    ResourceValidationPolicy,
    StackValidation,
} from "@pulumi/policy";
import * as z from "zod/mini";
import { judge, type Settings } from "../model/evaluate";
import { optionsShape, type Rule, type Verdicts } from "../model/rule";
import { Waivers } from "../model/waivers";
import { writtenResource } from "./arguments";
import { tolerateOddProperties } from "./decoding";
import { Deployment } from "./deployment";

export type Policy = ResourceValidationPolicy & { validateStack?: StackValidation };

// The SDK takes this form too, but does not declare it.
type ReportAtLevel = (violation: { message: string; enforcementLevel: "advisory" }) => void;

function configSchema(rule: Rule): PolicyConfigSchema {
    const { properties } = z.toJSONSchema(z.object(optionsShape(rule)), { target: "draft-7", io: "input" });
    return { properties: properties as PolicyConfigSchema["properties"] };
}

function toPolicy(rule: Rule, deployment: Deployment, today: string): Policy {
    let settings: Settings | undefined;
    function settingsFrom(args: { getConfig(): object }): Settings {
        if (settings) return settings;
        const { waivers, ...options } = z.object(optionsShape(rule)).parse(args.getConfig());
        return (settings = { options, waivers: new Waivers(waivers, today) });
    }

    function report(verdicts: () => Verdicts, { waivers }: Settings, reportViolation: ReportViolation): void {
        try {
            for (const { message, urn } of judge(rule, verdicts(), waivers).findings) reportViolation(message, urn);
        } catch (error) {
            // A fault of ours must neither stop the deployment nor pass for a check. Its text could hold a secret.
            const message = `NetGuard failed with an internal ${(error as Error).name}, so this rule was not checked.`;
            (reportViolation as unknown as ReportAtLevel)({ message, enforcementLevel: "advisory" });
        }
    }

    const validateResource: ResourceValidation = (args, reportViolation) => {
        const resource = deployment.resourceFor(rule, args);
        if (!resource) return;
        const current = settingsFrom(args);
        report(() => rule.checkResource?.(resource, current.options) ?? [], current, reportViolation);
    };

    const validateStack: StackValidation = (args, reportViolation) => {
        const current = settingsFrom(args);
        report(
            () => rule.checkStack?.(deployment.stackOf(args.resources), current.options) ?? [],
            current,
            reportViolation,
        );
    };

    const remediateResource: ResourceRemediation = (args) => {
        const resource = writtenResource(args);
        if (!resource || !rule.types.includes(resource.type)) return undefined;
        const { options, waivers } = settingsFrom(args);
        const input = rule.inputToDrop?.(resource);
        if (!input || judge(rule, rule.checkResource?.(resource, options) ?? [], waivers).findings.length === 0)
            return undefined;
        // The SDK's own object is edited, since a copy would lose which values are secret.
        Reflect.deleteProperty(args.props, input);
        return args.props;
    };

    return {
        name: rule.name,
        description: rule.description,
        enforcementLevel: rule.level,
        severity: rule.severity,
        tags: [...rule.tags],
        remediationSteps: rule.remediation,
        configSchema: configSchema(rule),
        remediateResource: rule.inputToDrop ? remediateResource : undefined,
        get validateResource() {
            return deployment.needsResourcePass(rule) ? [validateResource] : [];
        },
        get validateStack() {
            return rule.checkStack && deployment.needsStackPass(rule) ? validateStack : undefined;
        },
    };
}

export function toPolicies(rules: readonly Rule[], today: string): Policy[] {
    tolerateOddProperties();
    const deployment = new Deployment(rules);
    return rules.map((rule) => toPolicy(rule, deployment, today));
}
