import type { Properties } from "../../../policies/changes/inputs";
import type { DeclaredState } from "../../../policies/changes/states";
import { UNKNOWN } from "../../../policies/model/values";
import { plainType } from "../../../policies/providers";
import type { Answer } from "./run";

export const STACK_REFERENCE = "pulumi:pulumi:StackReference";

// GCP answers with these in another form than they were given.
const REWRITTEN_INPUTS = new Set(["network", "subnetwork"]);

// These come back as another type, on which a typed SDK would fail. The three providers' SDKs have no others.
const RETYPED_INPUT = new Map([
    ["azure-native:authorization:ScopeAccessReviewScheduleDefinitionById", "scope"],
    ["azure-native:cloudngfw:LocalRule", "priority"],
    ["azure-native:cloudngfw:PostRule", "priority"],
    ["azure-native:cloudngfw:PreRule", "priority"],
]);

const isScalar = (value: unknown): boolean => typeof value !== "object";

/** The outputs that can be foreseen: plain inputs, which providers echo. A provider adds to an object. */
export function echoedInputs(type: string, inputs: Properties = {}): Properties {
    const retyped = RETYPED_INPUT.get(plainType(type));
    const isEchoed = ([key, value]: [string, unknown]): boolean =>
        !REWRITTEN_INPUTS.has(key) &&
        key !== retyped &&
        (Array.isArray(value) ? value.length > 0 && value.every(isScalar) : isScalar(value));
    return Object.fromEntries(Object.entries(inputs).filter(isEchoed));
}

/** What can be said of a resource when nothing is known of its past. */
export function answerWithoutState({ type, id, inputs, custom, external }: DeclaredState): Answer {
    if (type === STACK_REFERENCE) return { outputs: { name: id, outputs: UNKNOWN } };
    return { outputs: custom && !external ? echoedInputs(type, inputs) : {} };
}
