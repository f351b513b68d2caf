// Shows Go the trimmed SDKs through its -overlay flag, so that nothing is written to the project or the module cache.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { groupBy } from "../../../../../policies/model/collections";
import { readText, withFile } from "../../../../io/files";
import { isWithin } from "../../../../io/paths";
import type { Package, Packages } from "./packages";
import { trimSdks } from "./trimmed-sdks";

/** What `go env` says of a build. */
export interface GoSettings {
    readonly GOMOD: string;
    readonly GOWORK: string;
    readonly GOMODCACHE: string;
    readonly GOFLAGS: string;
}

/** From a path that Go asks for to the file that it reads instead. An empty one hides the path. */
type Overlay = Map<string, string>;

/** Exists only in the overlay. It is the same on every run, because Go's build cache goes by it. */
const MODULES_FOLDER = ".netguard-modules";

/** Go allows no overlay in the module cache, so the module is shown in another folder. Gives the line that says so. */
function moveModule(overlay: Overlay, itsPackages: readonly Package[], root: string): string {
    const { Path = "", Version = "", Dir: from = "", GoMod = "" } = itsPackages[0]?.Module ?? {};
    const folder = `./${MODULES_FOLDER}/${encodeURIComponent(Path)}`;
    overlay.set(path.join(root, folder, "go.mod"), GoMod);
    for (const { Dir, GoFiles = [], EmbedFiles = [] } of itsPackages) {
        for (const file of [...GoFiles, ...EmbedFiles].map((name) => path.join(Dir, name))) {
            const shown = overlay.get(file) ?? file;
            overlay.delete(file);
            if (shown) overlay.set(path.join(root, folder, path.relative(from, file)), shown);
        }
    }
    return `replace ${Path} ${Version} => ${folder}`;
}

/** Writes the trimmed files into `folder`, and gives the file to pass as -overlay. */
export function writeOverlay(packages: Packages, { GOMOD, GOWORK, GOMODCACHE }: GoSettings, folder: string): string {
    let count = 0;
    function save(text: string): string {
        const file = path.join(folder, `overlay-${count++}`);
        withFile(file, () => writeFileSync(file, text));
        return file;
    }
    const trimmed = trimSdks(packages);
    const overlay: Overlay = new Map(
        trimmed.flatMap(({ files }) => [...files]).map(([file, text]) => [file, text && save(text)]),
    );

    const rootFile = GOWORK === "" || GOWORK === "off" ? GOMOD : GOWORK;
    const downloaded = packages.all.filter(({ Dir }) => isWithin(GOMODCACHE, Dir));
    const replacements = [...groupBy(downloaded, ({ Module }) => Module?.Path).values()]
        .filter((itsPackages) => trimmed.some(({ original }) => itsPackages.includes(original)))
        .map((itsPackages) => moveModule(overlay, itsPackages, path.dirname(rootFile)));
    if (replacements.length > 0) overlay.set(rootFile, save([readText(rootFile), ...replacements, ""].join("\n")));
    return save(JSON.stringify({ Replace: Object.fromEntries(overlay) }));
}
