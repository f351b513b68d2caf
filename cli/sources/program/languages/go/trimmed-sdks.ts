import { groupBy } from "../../../../../policies/model/collections";
import { readText } from "../../../../io/files";
import { parseGenerated, withDeclarations } from "./generated-file";
import { filesOf, type Package, type Packages } from "./packages";
import { Trimmer } from "./trim";

/**
 * An edit that names something new has the trimmed SDK compiled again. Past this size that costs more than linking the
 * whole one, which a preview has compiled already. Kubernetes' Helm and YAML support names every resource, and is past it.
 */
const MOST_DECLARATIONS_IN_A_MODULE = 5000;

export interface TrimmedPackage {
    readonly original: Package;
    /** The new text of each generated file; empty where nothing is left. */
    readonly files: ReadonlyMap<string, string>;
    readonly declarationCount: number;
}

function trimPackage(original: Package, trimmer: Trimmer, names: ReadonlyMap<string, string>): TrimmedPackage {
    const generated = filesOf(original).flatMap((file) => {
        const text = readText(file);
        const parsed = parseGenerated(text);
        if (!parsed) trimmer.addWrittenCode(text);
        return parsed ? [{ file, parsed }] : [];
    });
    const kept = trimmer.trim(generated.flatMap(({ parsed }) => parsed.declarations));
    const files = generated.map(({ file, parsed }, index) => {
        const texts = parsed.declarations.flatMap((declaration) => kept.get(declaration) ?? []);
        // A package must have a file, even if it is imported only for its registrations.
        return [file, texts.length > 0 || index === 0 ? withDeclarations(parsed, texts, names) : ""] as const;
    });
    return { original, files: new Map(files), declarationCount: kept.size };
}

/** The program's generated packages that are worth trimming, trimmed. */
export function trimSdks(packages: Packages): TrimmedPackage[] {
    const names = new Map(packages.all.map(({ ImportPath, Name }) => [ImportPath, Name]));
    const trimmer = new Trimmer();
    for (const file of packages.callersFiles()) trimmer.addWrittenCode(readText(file));
    const importersFirst = [...packages.generated].reverse().map((each) => trimPackage(each, trimmer, names));

    const leftWhole = new Set<string>();
    for (const inModule of groupBy(importersFirst, ({ original }) => original.Module?.Path).values()) {
        const count = inModule.reduce((sum, { declarationCount }) => sum + declarationCount, 0);
        if (count > MOST_DECLARATIONS_IN_A_MODULE)
            for (const { original } of inModule) leftWhole.add(original.ImportPath);
    }
    // A whole package may use anything of those that it imports.
    for (const { original } of importersFirst)
        if (leftWhole.has(original.ImportPath)) original.Imports?.forEach((name) => leftWhole.add(name));
    return importersFirst.filter(({ original }) => !leftWhole.has(original.ImportPath));
}
