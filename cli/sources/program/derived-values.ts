// A program that hashes, encodes or cuts unknown text gets text that looks known, and is wrong. Nothing inside the
// program can see every way of doing that. So it is run again with other text for its unknowns, and what changes is unknown.
import { isDeepStrictEqual } from "node:util";
import { UNKNOWN_NAME } from "../../../policies/changes/urns";
import type { Guess } from "../../../policies/model/guess";
import { parseUrn } from "../../../policies/model/resource";
import { display } from "../../../policies/model/text";
import { isRecord, isUnknownValue, UNKNOWN } from "../../../policies/model/values";
import { runProgram, type DryRunOptions } from "./dry-run";
import { digestOf, type DeclaredResource, type Run } from "./run";
import type { Target } from "./stack-config";

/** It still holds the sentinel, but differs in its start, its end, its length and its number of parts. */
const OTHER_TEXT = `7c1e9-${UNKNOWN}-f53`;
const UNKNOWN_IN_NAME = new RegExp(`(?:7c1e9-)?(?:${UNKNOWN}|${UNKNOWN_NAME})(?:-f53|-text)?`, "g");

/** What decides which deployed resource this is. */
const identityOf = ({ urn, aliases }: DeclaredResource): string =>
    JSON.stringify([urn, aliases]).replaceAll(UNKNOWN_IN_NAME, UNKNOWN_NAME);

const byIdentity = ({ resources }: Run) => new Map(resources.map((resource) => [identityOf(resource), resource]));

const sorted = (list: readonly unknown[]): string[] => list.map((element) => JSON.stringify(element)).sort();

const memberOf = (holder: unknown, key: string | number): unknown =>
    typeof holder === "object" && holder !== null ? Reflect.get(holder, key) : undefined;

/**
 * `value`, unknown wherever `other` differs. `repeated` is from a run like the first:
 * what differs there too, such as a timestamp, varies by itself and is kept.
 */
function masked(value: unknown, other: unknown, repeated: unknown): unknown {
    if (isUnknownValue(value) || isDeepStrictEqual(value, other)) return value;
    if (Array.isArray(value) && Array.isArray(other) && value.length === other.length) {
        // Go walks a map in a new order each time.
        if (isDeepStrictEqual(sorted(value), sorted(other))) return value;
        return value.map((element, index) => masked(element, other[index], memberOf(repeated, index)));
    }
    if (isRecord(value) && isRecord(other) && isDeepStrictEqual(Object.keys(value), Object.keys(other)))
        return maskedMembers(value, other, repeated);
    return isDeepStrictEqual(value, repeated) ? UNKNOWN : value;
}

function maskedMembers(value: object, other: object, repeated: unknown): Record<string, unknown> {
    const members = Object.keys({ ...value, ...other }).map(
        (key) => [key, masked(memberOf(value, key), memberOf(other, key), memberOf(repeated, key))] as const,
    );
    return Object.fromEntries(members.filter(([, member]) => member !== undefined));
}

function derivedName({ urn, location }: DeclaredResource): Guess {
    const name = display(parseUrn(urn).name);
    const reason = `whether the program declares ${name}, or by which name, depends on an unknown`;
    return { kind: "invented value", reason, location };
}

/** `run`, without what differs in `otherRun` and is the same in `repeatedRun`. */
export function withoutDerived(run: Run, otherRun: Run, repeatedRun: Run): Run {
    const [others, repeats] = [byIdentity(otherRun), byIdentity(repeatedRun)];
    const guesses = [...run.guesses];
    // An edit to how a value is derived would not show in the unknown that takes its place.
    const lookups = new Set(run.lookups);
    const resources = run.resources.map((resource) => {
        const other = others.get(identityOf(resource));
        const repeated = repeats.get(identityOf(resource));
        if (!repeated) return resource;
        if (!other) return { ...resource, guessCount: guesses.push(derivedName(resource)) };
        const inputs = maskedMembers(resource.inputs ?? {}, other.inputs ?? {}, repeated.inputs);
        for (const [key, value] of Object.entries(resource.inputs ?? {}))
            if (!isDeepStrictEqual(value, inputs[key])) lookups.add(digestOf(value));
        return { ...resource, inputs };
    });
    return { ...run, resources, guesses, lookups: [...lookups].sort() };
}

/** `run`, in which whatever the program made from unknown text is unknown too. It takes one or two more runs. */
export async function traceUnknowns(run: Run, target: Target, options: DryRunOptions): Promise<Run> {
    if (!run.usedStandIns) return run;
    const entries = Object.entries(target.config).map(
        ([key, text]) => [key, text.replaceAll(UNKNOWN, OTHER_TEXT)] as const,
    );
    const other = await runProgram(
        { ...target, config: Object.fromEntries(entries), unknownText: OTHER_TEXT },
        options,
    );
    if (isDeepStrictEqual(withoutDerived(run, other.run, run).resources, run.resources)) return run;
    return withoutDerived(run, other.run, (await runProgram(target, options)).run);
}
