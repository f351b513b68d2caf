import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { withFile } from "./files";

/** The installed package. Only the bundle in dist/ runs, so it is one folder up. */
export const PACKAGE_ROOT = path.join(__dirname, "..");

export const NODE_PRELOAD = path.join(PACKAGE_ROOT, "dist/node-preload.js");

export const PROJECT_FILES = ["Pulumi.yaml", "Pulumi.yml", "Pulumi.json"];

/** The first of these names in `folder`. */
export function findIn(folder: string, names: readonly string[]): string | undefined {
    return names.map((name) => path.join(folder, name)).find((file) => existsSync(file));
}

/** The first of these names in `folder` or the nearest folder above it. */
export function findAbove(folder: string, names: readonly string[]): string | undefined {
    const here = path.resolve(folder);
    return findIn(here, names) ?? (path.dirname(here) === here ? undefined : findAbove(path.dirname(here), names));
}

export function isFolder(file: string): boolean {
    return withFile(file, () => statSync(file).isDirectory());
}

/** A folder's entries by name. Links to folders count as files, so that no walk can loop. */
export function listFolder(folder: string): { files: string[]; folders: string[] } {
    return withFile(folder, () => {
        const entries = readdirSync(folder, { withFileTypes: true });
        const named = (wantFolders: boolean) =>
            entries.filter((entry) => entry.isDirectory() === wantFolders).map(({ name }) => name);
        return { files: named(false).sort(), folders: named(true).sort() };
    });
}

export const isToolFolder = (name: string): boolean => name.startsWith(".") || name === "node_modules";

/** A path as reports give it: from `base`, with forward slashes. */
export function relativeTo(base: string, file: string): string {
    return (path.isAbsolute(file) ? path.relative(base, file) || "." : file).split(path.sep).join("/");
}

/** Code hosts want paths from the top of the repository, wherever the command runs. */
export function repositoryRoot(): string {
    return path.dirname(findAbove(".", [".git"]) ?? path.resolve(".git"));
}
