import type { Past } from "../../../policies/changes";
import { isProvider, type StoredState } from "../../../policies/changes/states";
import { memoize } from "../../../policies/model/collections";
import { estateOf } from "../../../policies/model/estate";
import type { Resource, Stack } from "../../../policies/model/resource";
import { display } from "../../../policies/model/text";
import type { Unchecked } from "../../../policies/model/unchecked";
import { addressesOf, cloudOf } from "../../../policies/views/addresses";
import type { Config } from "../../config/config";
import type { Reading } from "../../review";
import type { DeployedStack } from "../../sources/backend/project-backend";
import { comparedReading } from "../../sources/program/compared-reading";
import { traceUnknowns } from "../../sources/program/derived-values";
import { runProgram } from "../../sources/program/dry-run";
import { readingOf } from "../../sources/program/reading";
import type { Run } from "../../sources/program/run";
import type { Target } from "../../sources/program/stack-config";
import { recordedOrigin } from "../../sources/resource-state";
import { readState, statesOf, type SavedStack } from "../../sources/state";
import { blocks, type Comparison } from "../baseline";
import { storedAnswers } from "./stored-answers";

export { SavedStacks } from "./saved-stacks";

const readOnce = memoize(readState);

function missingState({ project, stack }: Target): Unchecked {
    const name = display(`${project.name}/${stack}`);
    const reason = `no state of stack ${name} was found, so nothing that it would replace or delete was checked`;
    return { kind: "stacks without state", reason };
}

function missingReference(name: string): Unchecked {
    const reason = `the outputs of stack ${display(name)} are unknown, since its state was not found or was found twice`;
    return { kind: "stack references", reason };
}

/** A resource meets those of other stacks only where it is known to be in the same subscription or project. */
function missingAccounts({ resources }: Reading, stack: Stack): Unchecked[] {
    const addresses = addressesOf(estateOf(resources));
    const isUnplaced = (resource: Resource): boolean =>
        resource.stack === stack && !isProvider(resource.type) && addresses.of(resource).account.is === "from";
    const cloudsOfOthers = new Set(
        resources.filter((each) => each.stack !== stack && !isProvider(each.type)).map(cloudOf),
    );
    const clouds = new Set(resources.filter(isUnplaced).map(cloudOf));
    return [...clouds]
        .filter((cloud) => cloudsOfOthers.has(cloud))
        .map(({ account: { kind, setting } }) => ({
            kind: "joins with other stacks",
            reason: `the ${kind} of some resources is unknown, so they were not held against other stacks; give their provider a \`${setting}\``,
            stack,
        }));
}

/**
 * Runs a program as a preview would, and predicts the steps from its state. Its neighbours join the resources,
 * but are not judged themselves.
 */
export async function checkAgainstState(
    target: Target,
    { own, referenced, neighbours }: DeployedStack,
    config: Config,
    timeoutSeconds: number,
): Promise<Comparison> {
    const past: Past = { resources: own ? statesOf(own) : [], source: "state", engineVersion: own?.writer };
    const unanswered = new Set<string>();
    const lookUp = async (name: string): Promise<SavedStack | undefined> => {
        const saved = await referenced(name);
        if (!saved) unanswered.add(name);
        return saved;
    };
    const stack = { project: target.project.name, name: target.stack };
    const options = { timeoutSeconds, answerer: () => storedAnswers(stack, past, lookUp) };
    const { run, failure } = await runProgram(target, options);

    const { stacks, failures } = await neighbours();
    const others = stacks.flatMap((saved) => readOnce(saved).resources);
    const amongNeighbours = (own: Reading): Reading => ({ ...own, resources: [...own.resources, ...others] });
    const originOf = (state: StoredState) => recordedOrigin(state, target.project.folder);
    const gaps = [...(own ? [] : [missingState(target)]), ...[...unanswered].sort().map(missingReference)];

    function compared(run: Run): Comparison {
        const reading = amongNeighbours(
            own ? comparedReading(run, { past, originOf, isCutShort: Boolean(failure) }) : readingOf(run),
        );
        const unchecked = [
            ...reading.unchecked,
            ...gaps.map((gap) => ({ ...gap, stack: run.stack })),
            ...missingAccounts(reading, run.stack),
        ];
        return {
            reading: { ...reading, unchecked },
            earlier: own && (() => amongNeighbours(readOnce(own))),
            failures: failure ? [failure, ...failures] : failures,
        };
    }

    const comparison = compared(run);
    return run.usedStandIns && blocks(comparison, config)
        ? compared(await traceUnknowns(run, target, options))
        : comparison;
}
