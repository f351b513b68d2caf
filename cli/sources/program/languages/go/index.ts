import { isRecord, UNKNOWN } from "../../../../../policies/model/values";
import type { Launcher } from "../../launch";
import type { Project } from "../../project";
import { BlindSpots } from "../blind-spots";
import { launchCompiled } from "../compiled";
import { plainUnknown, UNKNOWN_RESULT, type Dialect } from "../dialect";
import { Sources } from "../sources";
import { buildProgram } from "./build";
import type { Packages } from "./packages";
import { standInResult } from "./results";

const CALLBACK = /\.(?:ApplyT\w*|Apply\w*(?=[[(]))/;

/** Go fails on unknown outputs and reads an unknown one as nil, but takes one that is missing for unknown. */
function knownOutputs(outputs: unknown): Record<string, unknown> {
    const entries = Object.entries(isRecord(outputs) ? outputs : {});
    return Object.fromEntries(entries.filter(([, value]) => !JSON.stringify(value).includes(UNKNOWN)));
}

function dialectOf(packages: Packages, sources: Sources, blindSpots: BlindSpots, text: string): Dialect {
    return {
        functionResult(token) {
            const { fields, isInvented } = standInResult(token, packages, sources, text);
            blindSpots.notePlainResult(token, isInvented);
            return { ...fields, ...UNKNOWN_RESULT };
        },
        locate: ({ frames }) => packages.locate(frames),
        stackOutputs(outputs) {
            blindSpots.noteStackOutputs(outputs);
            return knownOutputs(outputs);
        },
    };
}

export async function prepareGo(project: Project): Promise<Launcher> {
    const { executable, packages } = await buildProgram(project);
    const sources = new Sources(packages.writtenFiles());
    const callbacks = sources.find(CALLBACK);

    return (target, address, environment, journal) => {
        const blindSpots = new BlindSpots("Go", sources, journal);
        blindSpots.noteCallbacks(callbacks);
        const command = { executable, args: [], folder: project.programFolder };
        return {
            ...launchCompiled(command, blindSpots.configure(target), address, environment),
            dialect: dialectOf(packages, sources, blindSpots, plainUnknown(target)),
        };
    };
}
