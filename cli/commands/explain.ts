import path from "node:path";
import { RULES } from "../../policies/rules";
import { CannotCheck } from "../errors";
import { readText } from "../io/files";
import { PACKAGE_ROOT } from "../io/paths";
import { unknownName } from "../io/validate";

export function explain(ruleName: string | undefined): number {
    const names = RULES.map(({ name }) => name);
    if (ruleName !== undefined && !names.includes(ruleName))
        throw new CannotCheck(unknownName("rule", ruleName, names));
    process.stdout.write(
        ruleName === undefined
            ? RULES.map(({ name, level, description }) => `${name} (${level})\n    ${description}\n`).join("")
            : readText(path.join(PACKAGE_ROOT, "docs/rules", `${ruleName}.md`)),
    );
    return 0;
}
