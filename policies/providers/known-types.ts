import { PAIRS } from "./pair-table";
import { REPLACING_REFERENCES } from "./reference-table";
import { CLASSIC, GCP, GCP_PROVIDER, NATIVE, plainType } from "./tokens";

/** Every resource type that some table names. */
export const KNOWN_TYPES: readonly string[] = [
    ...new Set([
        ...[NATIVE, CLASSIC, GCP].flatMap((tokens) => Object.values<string>(tokens)),
        ...PAIRS.flatMap(({ parent, child }) => [parent, child]),
        ...REPLACING_REFERENCES.keys(),
    ]),
];

const watched = new Map<string, string | null>([...KNOWN_TYPES, GCP_PROVIDER].map((type) => [type, type]));

/** The plain type of a token that the rules read; undefined for the rest, which sources can skip. */
export function watchedType(token: string): string | undefined {
    if (!watched.has(token)) watched.set(token, watched.get(plainType(token)) ?? null);
    return watched.get(token) ?? undefined;
}
