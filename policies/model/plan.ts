import type { Field } from "./field";
import type { Resource } from "./resource";

export type Operation = "same" | "create" | "update" | "replace" | "delete";

/** What a preview will do to one resource, of any type. */
export interface Step {
    readonly operation: Operation;
    readonly resource: Resource;
    /** The stored inputs. Unset for a resource that is new or being imported. */
    readonly before: Field;
    /** Top-level inputs that differ. */
    readonly changed: readonly string[];
    /** Top-level inputs that force a replacement. */
    readonly replaceReasons: readonly string[];
    readonly retainOnDelete: boolean;
}
