// The two baselines that are real state: files given with --state, and the backend.
import path from "node:path";
import type { Limit } from "p-limit";
import { memoize } from "../../policies/model/collections";
import type { CheckFlags } from "../flags";
import { ProjectBackend } from "../sources/backend";
import { listStacks } from "../sources/backend/commands";
import type { Project } from "../sources/program/project";
import { readSavedStacks } from "../sources/state";
import type { Baseline } from "./baseline";
import { checkAgainstState, SavedStacks } from "./state";

export function stateBaseline(paths: readonly string[], flags: CheckFlags, limit: Limit): Baseline {
    const { stacks, unchecked } = readSavedStacks(paths, (saved) => saved, flags.config);
    const savedStacks = new SavedStacks(stacks);
    return {
        deployedStacks: ({ name }) => Promise.resolve(savedStacks.stackNames(name)),
        compare: async (target, config) =>
            limit(checkAgainstState, target, savedStacks.find(target), config, flags.timeout),
        unchecked: () => unchecked,
    };
}

export function backendBaseline(flags: CheckFlags, limit: Limit): Baseline {
    const backendOf = memoize((project: Project) => new ProjectBackend(project));
    return {
        deployedStacks: memoize(async ({ name, folder }: Project) => {
            const fullNames = await listStacks({ project: name }, folder);
            return [...new Set(fullNames.map((fullName) => path.posix.basename(fullName)))];
        }),
        compare: async (target, config) => {
            const deployed = await backendOf(target.project).read(flags.stack ?? target.stack);
            return limit(checkAgainstState, target, deployed, config, flags.timeout);
        },
        unchecked: () => [],
    };
}
