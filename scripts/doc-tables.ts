import type { Rule } from "../policies/model/rule";
import { PAIRS, type Pair } from "../policies/providers/pair-table";
import { REPLACING_REFERENCES } from "../policies/providers/reference-table";
import { RULES } from "../policies/rules";

const code = (text: string): string => `\`${text}\``;
const shortType = (token: string): string => token.replace(/\/\w+:/, ":");

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
    return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function scopeOf(rule: Rule): string {
    const scopes = { resource: "checkResource", stack: "checkStack", plan: "checkPlan" };
    return Object.entries(scopes)
        .flatMap(([scope, check]) => (check in rule ? scope : []))
        .join(", ");
}

function pairRow({ parent, list, child, before }: Pair): string[] {
    return [`${shortType(parent)}${before ? ` (before ${before})` : ""}`, code(list), shortType(child)];
}

/** By the name in a page's `<!-- generated: name -->` mark. */
export const DOC_TABLES: Readonly<Record<string, string | undefined>> = {
    rules: table(
        ["Rule", "Level", "Scope", "Why"],
        RULES.map((rule) => [
            `[${rule.name}](docs/rules/${rule.name}.md)`,
            rule.level,
            scopeOf(rule),
            rule.description,
        ]),
    ),
    pairs: table(["Parent", "List", "Standalone child"], PAIRS.map(pairRow)),
    references: table(
        ["Type", "Fields"],
        [...REPLACING_REFERENCES].map(([type, paths]) => [shortType(type), paths.map(code).join(", ")]),
    ),
};
