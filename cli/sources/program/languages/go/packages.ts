import path from "node:path";
import type { Location } from "../../../../../policies/model/resource";
import type { Declared } from "../dialect";

interface Module {
    readonly Path: string;
    readonly Version?: string;
    readonly Dir?: string;
    readonly GoMod?: string;
    readonly Main?: boolean;
    readonly Replace?: Module;
}

export interface Package {
    readonly ImportPath: string;
    readonly Name: string;
    /** It, or a package that it imports, could not be loaded. It may then lack every other field. */
    readonly Incomplete?: boolean;
    readonly Dir: string;
    readonly GoFiles?: readonly string[];
    readonly EmbedFiles?: readonly string[];
    readonly Imports?: readonly string[];
    readonly Module?: Module;
}

const FIELDS = "ImportPath,Name,Incomplete,Dir,GoFiles,EmbedFiles,Imports,Module";
// With -e, a fault in the program is left for the compiler to word.
export const LIST_ARGUMENTS = ["list", "-buildvcs=false", "-e", "-deps", `-json=${FIELDS}`];

const PULUMI_SDK = "github.com/pulumi/pulumi/sdk/";

/** In the main module, a workspace, or a folder that go.mod puts in a module's place. */
const isLocal = ({ Module }: Package): boolean =>
    Module?.Main === true || (Module?.Replace !== undefined && Module.Replace.Version === undefined);

const isGenerated = ({ GoFiles = [] }: Package): boolean =>
    GoFiles.some((name) => /^pulumi(?:Types\d*|Utilities)\.go$/.test(name)) ||
    (GoFiles.includes("init.go") && GoFiles.includes("provider.go"));

/** The packages that a Go program is built from. */
export class Packages {
    /** Each comes after those that it imports. */
    readonly all: readonly Package[];
    readonly generated: readonly Package[];
    private readonly own: readonly Package[];

    /** `listing` is what `go list` printed: one JSON object after another. */
    constructor(listing: string) {
        this.all = JSON.parse(`[${listing.trim().replaceAll(/^\}\r?\n\{/gm, "},{")}]`) as Package[];
        this.generated = this.all.filter(isGenerated);
        this.own = this.all.filter((each) => isLocal(each) && !isGenerated(each));
    }

    /** The user's files, and those of libraries that declare resources. Pulumi's own SDKs are not among them. */
    writtenFiles(): string[] {
        const isPulumiLibrary = (each: Package) =>
            !each.ImportPath.startsWith("github.com/pulumi/") &&
            !isGenerated(each) &&
            each.Imports?.some((name) => name.startsWith(PULUMI_SDK));
        return [...new Set([...this.own, ...this.all.filter(isPulumiLibrary)])].flatMap(filesOf);
    }

    /** The files that may use a generated package: the written ones, and Pulumi's own libraries. */
    callersFiles(): string[] {
        const generated = new Set(this.generated.map(({ ImportPath }) => ImportPath));
        const importers = this.all.filter(
            ({ ImportPath, Imports }) => !generated.has(ImportPath) && Imports?.some((name) => generated.has(name)),
        );
        return [...new Set([...this.writtenFiles(), ...importers.flatMap(filesOf)])];
    }

    /** The files of each generated package that has a file of this name, in any case. */
    generatedWith(name: string): { file: string; siblings: string[] }[] {
        return this.generated.flatMap((each) => {
            const siblings = filesOf(each);
            const file = siblings.find((sibling) => path.basename(sibling).toLowerCase() === name.toLowerCase());
            return file ? { file, siblings } : [];
        });
    }

    /** A path in a frame starts with its package's name, as in example.com/lib@v1.0.0/net/hub.go, or is absolute. */
    locate(frames: Declared["frames"]): Location | undefined {
        for (const { uri, line } of frames) {
            const written = decodeURIComponent(uri.replace(/^file:\/*/, ""));
            const { dir, base } = path.posix.parse(written);
            const importPath = dir.replace(/@[^/]+/, "");
            const found = this.own.find(
                ({ ImportPath, Dir }) =>
                    ImportPath === importPath || Dir.replaceAll("\\", "/").replace(/^\/+/, "") === dir,
            );
            if (found) return { file: path.join(found.Dir, base), line };
        }
        return undefined;
    }
}

export const filesOf = ({ Dir, GoFiles = [] }: Package): string[] => GoFiles.map((name) => path.join(Dir, name));
