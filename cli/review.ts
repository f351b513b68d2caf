import { evaluate, type Finding, type Unchecked, type WaivedFinding } from "../policies/model/evaluate";
import type { Step } from "../policies/model/plan";
import type { Resource } from "../policies/model/resource";
import { Stack } from "../policies/model/stack";
import type { Config, ConfiguredRule } from "./config/config";

/** What a source hands to the rules. */
export interface Reading {
    readonly resources: readonly Resource[];
    readonly steps?: readonly Step[];
    readonly unchecked: readonly Unchecked[];
}

export type WithLevel<T> = T & { readonly level: ConfiguredRule["level"] };

export interface Report {
    readonly findings: readonly WithLevel<Finding>[];
    readonly waived: readonly WithLevel<WaivedFinding>[];
    readonly unchecked: readonly Unchecked[];
}

export function mergeReports(reports: readonly Report[]): Report {
    return {
        findings: reports.flatMap(({ findings }) => findings),
        waived: reports.flatMap(({ waived }) => waived),
        unchecked: reports.flatMap(({ unchecked }) => unchecked),
    };
}

export const uncheckedReport = (unchecked: readonly Unchecked[]): Report => ({ findings: [], waived: [], unchecked });

export function review({ resources, steps, unchecked }: Reading, config: Config): Report {
    const stack = new Stack(resources);
    const reports = config.rules.map((settings) => {
        const { findings, waived, unchecked } = evaluate(settings.rule, settings, stack, steps);
        const withLevel = <T extends Finding>(finding: T) => ({ ...finding, level: settings.level });
        return { findings: findings.map(withLevel), waived: waived.map(withLevel), unchecked };
    });
    return mergeReports([uncheckedReport([...unchecked, ...config.unchecked]), ...reports]);
}
