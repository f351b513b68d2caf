import { existsSync, statSync } from "node:fs";
import path from "node:path";
import which from "which";
import { CannotCheck } from "../../../errors";
import { findAbove, findIn, isWithin } from "../../../io/paths";
import type { Launcher } from "../launch";
import { launchHost } from "../launch-host";
import type { Project } from "../project";
import { BlindSpots } from "./blind-spots";
import { build, findTool, launchCompiled, type Command } from "./compiled";
import { locatorFor } from "./constructors";
import { plainUnknown, UNKNOWN_RESULT, type Dialect } from "./dialect";
import { chainSyntax, membersRead, resultForChains } from "./member-chains";
import { Sources } from "./sources";

// The methods of String and Optional look like a result's members.
export const JAVA_CHAINS = chainSyntax(
    /\.(?!(?:toLowerCase|toUpperCase|toString|trim|strip|length|isBlank|getBytes|get|orElseThrow|isPresent)\()(?<member>\w+)\(\)/,
    /\.get\(\w+\)|\.(?:size|stream|getFirst|getLast)\(\)|\.(?:forEach|subList)\b|(?<=\bfor\s*\([^;:\n]*:[^;\n]*\(\))\)/,
);

const BUILD_FOLDERS = ["target", "build"];

interface BuildTool {
    readonly compile: Command;
    readonly package: Command;
    /** Runs what has been compiled. */
    readonly run: Command;
}

/** The option `use-executor`, else the project's wrapper script, else the tool on PATH. */
function executor(project: Project, folder: string, name: string): string {
    const chosen = project.options["use-executor"];
    const wanted = typeof chosen === "string" ? chosen : undefined;
    const beside = which.sync(path.resolve(folder, wanted ?? `${name}w`), { nothrow: true });
    return beside ?? findTool(project, wanted ?? name);
}

function maven(project: Project): BuildTool {
    const folder = project.programFolder;
    const executable = executor(project, folder, "mvn");
    const command = (...args: string[]) => ({ executable, folder, args: ["--quiet", "--batch-mode", ...args] });
    return { compile: command("compile"), package: command("package", "-DskipTests"), run: command("exec:java") };
}

function gradle(project: Project): BuildTool {
    const settings = findAbove(project.programFolder, ["settings.gradle", "settings.gradle.kts"]);
    const folder = project.programFolder;
    const executable = executor(project, settings ? path.dirname(settings) : folder, "gradle");
    // A daemon would outlive the command.
    const command = (task: string) => ({
        executable,
        folder,
        args: ["--quiet", "--no-daemon", "--console=plain", task],
    });
    return { compile: command("classes"), package: command("assemble"), run: command("run") };
}

function buildTool(project: Project): BuildTool | undefined {
    const has = (...names: string[]) => findIn(project.programFolder, names) !== undefined;
    if (has("pom.xml")) return maven(project);
    return has("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")
        ? gradle(project)
        : undefined;
}

function requireFresh(project: Project, jar: string, sources: Sources): void {
    const newer = sources.files.find((file) => !existsSync(jar) || statSync(file).mtimeMs > statSync(jar).mtimeMs);
    if (newer)
        throw new CannotCheck(`${project.file}: the binary ${jar} is missing or older than ${newer}; build it first`);
}

/** Builds the program, and says how to run it. Undefined leaves both to the language host, as for sbt and JBang. */
async function buildOnce(project: Project, sources: Sources): Promise<Command | undefined> {
    const tool = buildTool(project);
    const { binary } = project.options;
    if (typeof binary !== "string" || !binary.toLowerCase().endsWith(".jar")) {
        if (tool) await build(project, tool.compile);
        return tool?.run;
    }
    const jar = path.resolve(project.programFolder, binary);
    if (tool) await build(project, tool.package);
    const isToolsOwn = tool && BUILD_FOLDERS.some((name) => isWithin(path.join(project.programFolder, name), jar));
    if (!isToolsOwn) requireFresh(project, jar, sources);
    return { executable: findTool(project, "java"), args: ["-jar", jar], folder: project.programFolder };
}

export async function prepareJava(project: Project): Promise<Launcher> {
    const sources = Sources.below(
        project.programFolder,
        [".java", ".kt", ".scala", ".groovy"],
        [...BUILD_FOLDERS, "sdks"],
    );
    const command = await buildOnce(project, sources);
    const locate = locatorFor(sources);
    const outputsRead = membersRead(sources, JAVA_CHAINS);

    return (given, address, environment, journal) => {
        const blindSpots = new BlindSpots("Java", sources, journal);
        blindSpots.noteUnseenCallbacks();
        const dialect: Dialect = {
            locate,
            outputsRead,
            functionResult(token) {
                // A result that is unknown is null in the plain form, getZonesPlain.
                const isPlain = sources.has(new RegExp(`\\b${token.replace(/.*\W/, "")}Plain\\b`));
                blindSpots.notePlainResult(token, isPlain);
                return isPlain ? resultForChains(sources, JAVA_CHAINS, plainUnknown(given)) : UNKNOWN_RESULT;
            },
            stackOutputs(outputs) {
                blindSpots.noteStackOutputs(outputs);
                return outputs;
            },
        };
        const target = blindSpots.configure(given);
        const launch = command
            ? launchCompiled(command, target, address, environment)
            : launchHost(target, address, environment);
        return { ...launch, dialect };
    };
}
