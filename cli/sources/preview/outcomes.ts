// The engine lists several steps for one resource. This works out what they come to.
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../../policies/model/collections";
import { parsePath } from "../../../policies/model/property-path";
import type { Operation, Step } from "../../../policies/model/step";
import { CannotCheck } from "../../errors";
import type { ResourceState } from "../resource-state";
import type { Preview, PreviewStep } from "./parse-preview";

/** What happens to one resource that the stack manages. */
export interface Outcome extends Pick<Step, "operation" | "changed" | "replaceReasons" | "isOldCopy" | "isResumed"> {
    /** As it will be, or for a deletion as it was. */
    readonly state: ResourceState;
    readonly old?: ResourceState;
    readonly isImported?: boolean;
}

/** Of these steps, the first that a resource has says what happens to it. */
const DECIDING = new Map<string, Operation>([
    ["replace", "replace"],
    ["create-replacement", "replace"],
    ["import-replacement", "replace"],
    ["update", "update"],
    ["create", "create"],
    ["same", "same"],
    ["import", "same"],
    ["delete", "delete"],
]);
const PRECEDENCE = [...DECIDING.keys()];

/** These change nothing in the cloud. A resource that has only a `refresh` step is gone, or has a new URN. */
const PASSIVE = [
    "refresh",
    "read",
    "read-replacement",
    "discard",
    "discard-replaced",
    "remove-pending-replace",
    "diff",
];

const isDeletion = ({ op }: PreviewStep): boolean => op === "delete" || op === "delete-replaced";
const isDeciding = (step: PreviewStep): boolean =>
    DECIDING.has(step.op) && !(isDeletion(step) && step.oldState?.delete);
const managed = (state: ResourceState | null | undefined) => (state && !state.external ? state : undefined);

/** Tells the copies of a resource apart. It holds the old URN, since an alias may have given the step a new one. */
const copyKey = ({ urn, id }: ResourceState): string => `${urn} ${id ?? ""}`;

const topLevel = (paths: readonly string[]): string[] => [
    ...new Set(paths.map((path) => String(parsePath(path)?.[0] ?? path))),
];

/** A replacement that another brings on has its reasons only on its `create-replacement` step. */
function reasonsIn(steps: readonly PreviewStep[]): Pick<Outcome, "changed" | "replaceReasons"> {
    const diffs = steps.flatMap(({ detailedDiff }) => Object.entries(detailedDiff ?? {}));
    return {
        changed: topLevel([...steps.flatMap(({ diffReasons }) => diffReasons ?? []), ...diffs.map(([path]) => path)]),
        replaceReasons: topLevel([
            ...steps.flatMap(({ op, replaceReasons }) =>
                op === "import-replacement" ? "import" : (replaceReasons ?? []),
            ),
            ...diffs.filter(([, { kind }]) => kind.endsWith("-replace")).map(([path]) => path),
        ]),
    };
}

function outcomeOf(steps: readonly PreviewStep[]): Outcome[] {
    const { op, oldState, newState } = steps.reduce((first, step) =>
        PRECEDENCE.indexOf(step.op) < PRECEDENCE.indexOf(first.op) ? step : first,
    );
    const [old, next] = [managed(oldState), managed(newState)];
    const state = next ?? old;
    let operation = DECIDING.get(op);
    if (!state || !operation) return [];
    const isImported = steps.some((step) => step.op === "import" || step.op === "import-replacement");
    // A resource that was only read is not deleted, and one that will only be read is.
    if (operation === "replace" && !old) operation = isImported ? "same" : "create";
    if (operation === "replace" && !next) operation = "delete";
    return [{ operation, state, old, isImported, ...reasonsIn(steps) }];
}

function hasReason({ replaceReasons, state, old }: Outcome): boolean {
    return replaceReasons.length > 0 || !isDeepStrictEqual(state.replacementTrigger, old?.replacementTrigger);
}

/**
 * Tells whether a replacement's deletion was done by an earlier update. `pendingReplacement` alone does not say so:
 * the engine also sets it on what this very preview would delete first.
 */
function resumption({ steps }: Preview, outcomes: readonly Outcome[]): (outcome: Outcome) => boolean {
    const isPending = ({ operation, old }: Outcome) => operation === "replace" && old?.pendingReplacement === true;
    if (showsReplacementSteps(steps)) {
        // A deletion that follows the new resource's creation has `delete` set.
        const deletedFirst = new Set(
            steps.flatMap(({ op, oldState: old }) =>
                op === "delete-replaced" && old && !old.delete ? copyKey(old) : [],
            ),
        );
        return (outcome) => isPending(outcome) && !deletedFirst.has(copyKey(outcome.old ?? outcome.state));
    }
    // The deletions are hidden. One that comes first needs a reason, its own or that of a resource which it follows.
    const mayDeleteFirst = (outcome: Outcome) => isPending(outcome) && !outcome.old?.delete;
    const hasCause = outcomes.some((outcome) => mayDeleteFirst(outcome) && hasReason(outcome));
    return (outcome) => isPending(outcome) && !(hasCause && mayDeleteFirst(outcome));
}

export function showsReplacementSteps(steps: readonly PreviewStep[]): boolean {
    return steps.some(({ op }) => op.endsWith("-replacement") || op.endsWith("-replaced"));
}

/** The deletions that no replacement of this update accounts for. A failed replacement left their resources in state. */
function oldCopies({ steps }: Preview, outcomes: readonly Outcome[]): Outcome[] {
    const replacedUrns = new Set(steps.filter(({ op }) => DECIDING.get(op) === "replace").map(({ urn }) => urn));
    const replaced = new Set(
        outcomes.flatMap(({ state, old }) => (old && replacedUrns.has(state.urn) ? copyKey(old) : [])),
    );
    return steps.flatMap((step) => {
        const old = managed(step.oldState);
        if (!old || !isDeletion(step) || isDeciding(step)) return [];
        // Each replacement accounts for one deletion, as an old copy may have the same ID.
        if (step.op === "delete-replaced" && replaced.delete(copyKey(old))) return [];
        return {
            operation: "delete",
            state: old,
            old,
            changed: [],
            replaceReasons: [],
            isOldCopy: old.delete === true,
        };
    });
}

export function outcomesOf(preview: Preview): Outcome[] {
    const { name, steps } = preview;
    const unknown = steps.find((step) => !DECIDING.has(step.op) && !isDeletion(step) && !PASSIVE.includes(step.op));
    if (unknown) throw new CannotCheck(`${name}: it has an operation that this release does not know: ${unknown.op}`);

    const outcomes = [...groupBy(steps.filter(isDeciding), ({ urn }) => urn).values()].flatMap(outcomeOf);
    const isResumed = resumption(preview, outcomes);
    return [
        ...outcomes.map((outcome) => ({ ...outcome, isResumed: isResumed(outcome) })),
        ...oldCopies(preview, outcomes),
    ];
}
