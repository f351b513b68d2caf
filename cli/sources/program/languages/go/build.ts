import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { onExit } from "signal-exit";
import { withFile } from "../../../../io/files";
import type { Project } from "../../project";
import { build, findTool } from "../compiled";
import { writeOverlay, type GoSettings } from "./overlay";
import { LIST_ARGUMENTS, Packages } from "./packages";

// The host's own flags, so that a preview and a check share what Go has already compiled.
const BUILD_FLAGS = ["-buildvcs=false", "-trimpath", "-ldflags=-w -s"];
const SETTINGS_ARGUMENTS = ["env", "-json", "GOMOD", "GOWORK", "GOMODCACHE", "GOFLAGS"];

/** Always builds from the source: the file that the option `binary` names may be older. */
export async function buildProgram(project: Project): Promise<{ executable: string; packages: Packages }> {
    const tool = findTool(project, "go");
    const go = (args: readonly string[]) => build(project, { executable: tool, args, folder: project.programFolder });
    const output = withFile(os.tmpdir(), () => mkdtempSync(path.join(os.tmpdir(), "netguard-go-")));
    onExit(() => rmSync(output, { recursive: true, force: true }));
    // Windows runs a file only by this ending, and other systems do not mind it.
    const executable = path.join(output, "program.exe");
    const buildWhole = ["build", ...BUILD_FLAGS, "-o", executable];

    const [listing, settingsText] = await Promise.all([go(LIST_ARGUMENTS), go(SETTINGS_ARGUMENTS)]);
    const packages = new Packages(listing);
    const settings = JSON.parse(settingsText) as GoSettings;
    const isLoaded = packages.all.every(({ Incomplete }) => !Incomplete);
    // Go takes one overlay, and the user's own may change the program.
    if (!isLoaded || packages.generated.length === 0 || settings.GOFLAGS.includes("-overlay")) {
        await go(buildWhole);
    } else {
        // Only the build with whole SDKs can tell that the program is at fault.
        await go([...buildWhole, `-overlay=${writeOverlay(packages, settings, output)}`]).catch(() => go(buildWhole));
    }
    return { executable, packages };
}
