import type { Guess } from "../../policies/model/guess";

// How a preload, in any language, tells the command what happened inside the program: it appends one line of JSON
// for each entry to the file that this variable names, and flushes at once. A file keeps its order against the
// program's requests to the monitor, passes through any language host, and outlives a crash.
export const JOURNAL_VARIABLE = "NETGUARD_JOURNAL";

/** Set when the stack takes config from ESC, so that a key which seems unset may not be. */
export const USES_ESC_VARIABLE = "NETGUARD_USES_ESC";

/** A JSON list of the keys whose value is the project's default, which ESC would override. */
export const DEFAULTED_KEYS_VARIABLE = "NETGUARD_DEFAULTED_KEYS";

/** The text to give the program for an unknown. In the config it stands for each secret. */
export const UNKNOWN_TEXT_VARIABLE = "NETGUARD_UNKNOWN_TEXT";

/** Set when a Node.js project's files are ES modules. */
export const ES_MODULES_VARIABLE = "NETGUARD_ES_MODULES";

/** A line of the program or of a library. `file` is absolute. */
export interface Frame {
    readonly file: string;
    readonly line: number;
}

export type JournalEntry = {
    /** The calls that led here, innermost first, without the Pulumi SDK's. The user's innermost line is enough. */
    readonly frames?: readonly Frame[];
} & (
    | { readonly event: "patch"; readonly name: string; readonly tookHold: boolean }
    /** The program declared or read a resource. Later guesses do not concern it. A preload need not send this. */
    | {
          readonly event: "declared";
          readonly type: string;
          readonly name: string;
          /** The type as it stands in the parent's URN, or empty at the top. It tells resources of one name apart. */
          readonly parentType?: string;
          /** Some input is yet to be computed, so later guesses do concern it. */
          readonly isUnsettled?: boolean;
      }
    /** The former types that a provider's SDK gives each resource of a type as aliases, and that its request lacks. */
    | { readonly event: "sdk aliases"; readonly type: string; readonly aliases: readonly string[] }
    /** An `apply` callback did not run, since its value is unknown. */
    | { readonly event: "skipped callback" }
    /** A digest of code that made one unknown from another. It shows an edit to that code, which no value does. */
    | { readonly event: "formula"; readonly digest: string }
    /** `key` is the full key, such as app:region. */
    | { readonly event: "missing required key" | "optional key under ESC"; readonly key: string }
    /** `value` names an unknown: "the result of gcp:compute/getZones:getZones", "the config key app:region". */
    | { readonly event: "size of an unknown" | "decision on an unknown"; readonly value: string }
    /** What a language cannot tell us, or forces us to make up. It is listed under `kind`, and counts as a guess. */
    | { readonly event: "blind spot"; readonly guess: Guess["kind"]; readonly kind: string; readonly reason: string }
    /** The program got or used a stand-in. If the program fails, the last few are named. */
    | { readonly event: "stand-in"; readonly value: string }
);
