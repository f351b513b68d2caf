import { wrap, type Members } from "./wrap";

/** The SDK skips a fixed number of frames, one too many for a resource that has no class of its own. */
export function patchStackTrace(exports: Members): void {
    type Trace = (skip: number) => unknown[];
    wrap<Trace>(exports.Resource, "stackTrace", (trace) => (skip) => {
        // This wrapper is itself a frame, so the same count now starts one frame earlier.
        const [earlier, expected, ...rest] = trace(skip);
        return [expected ?? earlier, ...rest, earlier];
    });
}
