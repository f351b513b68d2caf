import { distance } from "fastest-levenshtein";

const fold = (name: string): string => name.toLowerCase().replace(/[_-]/g, "");

/** The candidate that `name` is nearest to, within `edits` letters, whatever its case and separators. */
export function nearest(name: string, candidates: readonly string[], edits: number): string | undefined {
    const folded = fold(name);
    const near = candidates
        .filter((candidate) => Math.abs(fold(candidate).length - folded.length) <= edits)
        .map((candidate) => ({ candidate, away: distance(folded, fold(candidate)) }))
        // Any two very short names are a letter or two apart.
        .filter(({ candidate, away }) => away === 0 || (away <= edits && candidate.length > 3));
    return near.sort((a, b) => a.away - b.away)[0]?.candidate;
}
