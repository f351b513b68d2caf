import path from "node:path";
import type { Launcher } from "../launch";
import type { Project } from "../project";
import { BlindSpots } from "./blind-spots";
import { build, findTool, launchCompiled } from "./compiled";
import { locatorFor } from "./constructors";
import { plainUnknown, UNKNOWN_RESULT, type Dialect } from "./dialect";
import { chainSyntax, resultForChains } from "./member-chains";
import { Sources } from "./sources";

// A property is a member, and a method is not. Only lists have a Length that follows a plural.
const CHAINS = chainSyntax(
    /[?!]?\.(?!Length\b)(?<member>[A-Z]\w*)\b(?![(<])/,
    /\[\w+\]|\.(?:First|Last|Single|ElementAt|Select|Where|Take|Any|Count|ToArray|ToList)\w*\(\w*\)?|(?<=s)\.Length\b|(?<=\bforeach\s*\([^;\n]*\w)\)/,
);

/** Always builds from the source: the file that the option `binary` names may be older. */
export async function prepareDotnet(project: Project): Promise<Launcher> {
    const { programFolder: folder, entryPoint, options } = project;
    const chosen = options["use-executor"];
    const executable = findTool(project, typeof chosen === "string" ? chosen : "dotnet");
    const projectPath = path.join(folder, entryPoint);
    await build(project, { executable, folder, args: ["build", "-nologo", projectPath] });
    const command = { executable, folder, args: ["run", "--no-build", "--project", projectPath] };
    const sources = Sources.below(folder, [".cs", ".fs", ".vb"], ["bin", "obj", "sdks"]);
    const locate = locatorFor(sources);

    return (target, address, environment, journal) => {
        const blindSpots = new BlindSpots(".NET", sources, journal);
        blindSpots.noteUnseenCallbacks();
        const dialect: Dialect = {
            locate,
            functionResult(token) {
                const isPlain = sources.has(new RegExp(`\\b${token.replace(/.*\W/, "")}\\s*\\.InvokeAsync\\b`, "i"));
                blindSpots.notePlainResult(token, isPlain);
                return { ...resultForChains(sources, CHAINS, plainUnknown(target)), ...UNKNOWN_RESULT };
            },
            stackOutputs(outputs) {
                blindSpots.noteStackOutputs(outputs);
                return outputs;
            },
        };
        return { ...launchCompiled(command, blindSpots.configure(target), address, environment), dialect };
    };
}
