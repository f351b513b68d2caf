import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { dependencies, engines, license, version } from "../../package.json";
import { listOf, printable } from "../../policies/model/text";
import { PACK_DESCRIPTION, packReadme } from "../../policies/rules/about";
import { CannotCheck } from "../errors";
import { readText, withFile } from "../io/files";
import { PACKAGE_ROOT } from "../io/paths";

const STAGED_NAME = "netguard-policy-pack";
// What publishing needs in the folder, so a folder that has been published can be staged again.
const INSTALLED = ["node_modules", "package-lock.json"];

function stagedFiles(): Record<string, string> {
    const shipped = (file: string) => readText(path.join(PACKAGE_ROOT, file));
    const notices = shipped("dist/THIRD-PARTY-NOTICES").replace(/^/gm, "// ");
    // No scripts: their banner breaks `pulumi policy publish`. No devDependencies: every consumer would install them.
    const manifest = {
        name: STAGED_NAME,
        version,
        description: PACK_DESCRIPTION,
        license,
        engines,
        main: "index.js",
        files: ["index.js", "PulumiPolicy.yaml"],
        dependencies: {
            "@pulumi/policy": dependencies["@pulumi/policy"],
            "@pulumi/pulumi": dependencies["@pulumi/pulumi"],
        },
    };
    return {
        "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
        "index.js": `${shipped("dist/pack.js")}\n${notices}\n`,
        "PulumiPolicy.yaml": shipped("PulumiPolicy.yaml"),
        "README.md": packReadme(),
    };
}

function foreignEntries(folder: string, ownNames: readonly string[]): string[] {
    const entries = existsSync(folder) ? readdirSync(folder) : [];
    // A README.md or an index.js is ours only beside our package.json.
    const wasStaged =
        entries.includes("package.json") &&
        readText(path.join(folder, "package.json")).includes(`"name": "${STAGED_NAME}"`);
    return wasStaged ? entries.filter((name) => ![...ownNames, ...INSTALLED].includes(name)) : entries;
}

export function stage(folder: string): number {
    const files = stagedFiles();
    withFile(folder, () => {
        const foreign = foreignEntries(folder, Object.keys(files));
        if (foreign.length > 0)
            throw new CannotCheck(`${folder}: it holds other files (${listOf(foreign)}); give a new or empty folder`);
        mkdirSync(folder, { recursive: true });
        for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
    });
    process.stdout.write(
        `Staged netguard ${version} in ${printable(folder)}. In that folder, run:\n    npm install\n    pulumi policy publish ORGANISATION\n`,
    );
    return 0;
}
