import type { Field } from "./field";

/** Where a resource was read: the policy engine, a dry run of the program, a preview, or saved state. */
export type Source = "engine" | "program" | "plan" | "state";

export interface Location {
    readonly file: string;
    readonly line: number;
}

export interface Provider {
    readonly urn: string;
    /** Undefined when none is recorded, which counts as current. */
    readonly version?: string;
    readonly settings: Field;
}

/** A resource that the stack manages. Those that it only reads never become one. */
export interface Resource {
    readonly urn: string;
    /** The plain type token, without an API version or a generated package's name. */
    readonly type: string;
    readonly source: Source;
    /** Tells stacks apart when several are read together, since two may use the same URNs. */
    readonly origin?: string;
    readonly inputs: Field;
    /** Present only once the resource is deployed, and where the source shows state. */
    readonly outputs?: Field;
    readonly id?: string;
    readonly ignoreChanges: readonly string[];
    readonly protect: boolean;
    readonly provider: Provider;
    /** For each top-level input, the URNs that its value came from. */
    readonly dependencies: Readonly<Record<string, readonly string[] | null | undefined>>;
    readonly location?: Location;
}

export function parseUrn(urn: string): { stack: string; project: string; type: string; name: string } {
    const [head = "", project = "", types = "", ...name] = urn.split("::");
    return {
        stack: head.replace(/^urn:pulumi:/, ""),
        project,
        type: types.slice(types.lastIndexOf("$") + 1),
        name: name.join("::"),
    };
}
