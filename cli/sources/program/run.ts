import { createHash } from "node:crypto";
import type { Properties } from "../../../policies/changes/inputs";
import type { DeclaredState } from "../../../policies/changes/states";
import type { Guess } from "../../../policies/model/guess";
import type { Stack } from "../../../policies/model/resource";
import type { Unchecked } from "../../../policies/model/unchecked";
import type { Origin } from "../library-files";

export interface DeclaredResource extends DeclaredState, Origin {
    /** How many of the run's guesses had been made when the program declared it. */
    readonly guessCount?: number;
}

/** What one dry run of one stack found. It is plain JSON, and holds no value that was marked as secret. */
export interface Run {
    /** Its `file` is the Pulumi.yaml that was run. */
    readonly stack: Stack;
    /** Every resource, components, default providers and reads included, each after those that it depends on. */
    readonly resources: readonly DeclaredResource[];
    /** For each type, the earlier types that its SDK adds as aliases. There are too many to repeat on each resource. */
    readonly sdkAliases: Readonly<Record<string, readonly string[] | undefined>>;
    /** Digests of what gave the program unknowns from outside. They tell whether two runs looked up the same things. */
    readonly lookups: readonly string[];
    /** Whether the program was given text or a stand-in for an unknown, which it may have taken for real. */
    readonly usedStandIns: boolean;
    readonly guesses: readonly Guess[];
    readonly unchecked: readonly Unchecked[];
}

/** An entry of `lookups`. */
export const digestOf = (value: unknown): string =>
    createHash("sha256").update(JSON.stringify(value)).digest("base64url");

export function withSdkAliases(resource: DeclaredResource, types: readonly string[] = []): DeclaredResource {
    if (types.length === 0) return resource;
    return { ...resource, aliases: [...(resource.aliases ?? []), ...types.map((type) => ({ type }))] };
}

/** What a program is told of a resource. Whatever is left out is unknown. */
export interface Answer {
    readonly id?: string;
    readonly outputs: Properties;
}

/** Answers one run's resources, in the order in which the program declares or reads them. */
export type Answerer = (resource: DeclaredState) => Answer | Promise<Answer>;
