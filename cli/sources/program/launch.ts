import type { ProcessTree } from "../../io/processes";
import type { Target } from "./stack-config";

/** A program under way. */
export interface Launch {
    readonly process: ProcessTree;
    /** Says how the program failed; undefined when it ran to its end. */
    readonly failure: Promise<string | undefined>;
}

export type Launcher = (target: Target, monitorAddress: string) => Launch;

/** How many resources an SDK may have in flight. Python starts as many threads. */
export const PARALLELISM = 32;
