import type { Location } from "../../../../policies/model/resource";
import { UNKNOWN } from "../../../../policies/model/values";
import type { Target } from "../stack-config";

/** A resource as its request describes it, with the calls that declared it, innermost first. */
export interface Declared {
    readonly type: string;
    readonly name: string;
    readonly frames: readonly { readonly uri: string; readonly line: number }[];
}

export type Locator = (resource: Declared) => Location | undefined;

/** How the monitor must read and answer the SDK of a language that has no preload. */
export interface Dialect {
    functionResult(token: string): Record<string, unknown>;
    /** The line of the user's code that declared it, if the SDK's own positions will not do. */
    readonly locate?: Locator;
    /** Outputs that must be sent even if unknown, or the SDK forgets which resource they belong to. */
    readonly outputsRead?: readonly string[];
    /** Another stack's outputs, some or all of which may be unknown, in a form that the SDK accepts. */
    stackOutputs(outputs: unknown): unknown;
}

/** One unknown field makes the whole of an Output unknown. Go's and C#'s plain results ignore it. */
export const UNKNOWN_RESULT = { unknown: UNKNOWN };

/** In a plain result the sentinel itself would read as empty. Text that holds it is unknown wherever it ends up. */
export const plainUnknown = ({ unknownText }: Target): string =>
    unknownText === UNKNOWN ? `${UNKNOWN}-text` : unknownText;
