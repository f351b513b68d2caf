import english from "zod/v4/locales/en.js";
import * as z from "zod/mini";
import { formatPath, type Segment } from "../../policies/model/property-path";
import { nearest } from "../../policies/model/spelling";
import { quoted } from "../../policies/model/text";
import { CannotCheck } from "../errors";

const { localeError } = english();

export function unknownName(what: string, name: string, known: readonly string[]): string {
    const suggestion =
        nearest(name, known, Math.max(2, name.length / 3)) ?? known.find((k) => name.length > 3 && k.includes(name));
    const hint = suggestion ? `Did you mean ${quoted(suggestion)}?` : `Expected one of: ${known.join(", ")}.`;
    return `unknown ${what} ${quoted(name)}. ${hint}`;
}

/** Only names and expectations are quoted, never a value of the file. */
function describe(issue: z.core.$ZodRawIssue): ReturnType<typeof localeError> {
    if (issue.code === "invalid_type" && issue.input === undefined) return "it is missing";
    if (issue.code !== "unrecognized_keys") return localeError(issue);
    const known = Object.keys((issue.inst as z.ZodMiniObject).shape);
    return issue.keys.map((key) => unknownName("key", key, known)).join(" ");
}

/** `at` is where the value stands in the file. */
export function validate<T>(schema: z.ZodMiniType<T>, value: unknown, file: string, at: readonly Segment[] = []): T {
    const result = schema.safeParse(value, { error: describe });
    if (result.success) return result.data;
    const [issue] = result.error.issues;
    const path = [...at, ...((issue?.path ?? []) as Segment[])];
    throw new CannotCheck(`${file}: ${path.length > 0 ? `at ${formatPath(path)}: ` : ""}${issue?.message ?? ""}`);
}
