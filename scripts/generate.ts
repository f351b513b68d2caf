// Rewrites what is generated. With --check, only fails if any of it is stale.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DOC_TABLES } from "./doc-tables";
import { propertyTable } from "./property-table";

const withTables = (page: string): string =>
    page.replace(
        /(<!-- generated: (\w+) -->\n)[^]*?(?=<!-- end -->)/g,
        (_, mark: string, name: string) => `${mark}${DOC_TABLES[name] ?? ""}\n`,
    );

const GENERATORS: Record<string, (current: string) => string> = {
    "README.md": withTables,
    "docs/pairs.md": withTables,
    "policies/providers/property-shapes.generated.json": propertyTable,
};

for (const [name, generate] of Object.entries(GENERATORS)) {
    const file = path.join(__dirname, "..", name);
    const current = readFileSync(file, "utf8");
    const wanted = generate(current);
    if (wanted === current) continue;
    if (process.argv.includes("--check")) {
        console.error(`${name} is stale: run \`npm run generate\``);
        process.exitCode = 1;
    } else writeFileSync(file, wanted);
}
