// The monitor's protocol cannot say that a function's result or a config value is unknown, so the SDK is told here.
import { UNKNOWN } from "../../../../policies/model/values";
import { placeholder } from "./placeholder";

type Method = (this: never, ...args: never[]) => unknown;
type Members = Record<string, unknown>;

function wrap<M extends Method>(holder: unknown, name: string, wrapper: (original: M) => M): void {
    const members = holder as Members | undefined;
    if (typeof members?.[name] === "function") members[name] = wrapper(members[name] as M);
}

const prototypeOf = (exports: Members, name: string): unknown =>
    (exports[name] as { prototype?: unknown } | undefined)?.prototype;

export function patchInvokes(exports: Members): void {
    type Returning<T> = (...args: unknown[]) => T;
    for (const name of ["invoke", "invokeSingle"]) {
        wrap<Returning<Promise<unknown>>>(
            exports,
            name,
            (invoke) =>
                (...args) =>
                    invoke(...args).then(() => placeholder),
        );
    }
    for (const name of ["invokeOutput", "invokeSingleOutput", "call", "callSingle"]) {
        wrap<Returning<{ apply(map: () => unknown): unknown }>>(
            exports,
            name,
            (invoke) =>
                (...args) =>
                    invoke(...args).apply(() => placeholder) as never,
        );
    }
}

/** `getOutputValue` and its kin return plain values, which would read as undefined. */
export function patchStackReference(exports: Members): void {
    wrap(prototypeOf(exports, "StackReference"), "readOutputValue", () => () => Promise.resolve([placeholder, false]));
}

export function patchConfig(exports: Members, secret: (value: unknown) => unknown): void {
    const config = JSON.parse(process.env.PULUMI_CONFIG ?? "{}") as Members;
    const isPartial = Boolean(process.env.NETGUARD_CONFIG_IS_PARTIAL);
    const prototype = prototypeOf(exports, "Config");
    for (const method of Object.getOwnPropertyNames(prototype ?? {})) {
        const [, verb, isSecret, type] = /^(get|require)(Secret)?(Boolean|Number|Object)?$/.exec(method) ?? [];
        if (!verb) continue;
        type Getter = (this: { name: string }, key: string, ...rest: unknown[]) => unknown;
        wrap<Getter>(
            prototype,
            method,
            (original) =>
                function (key, ...rest) {
                    const value =
                        config[`${this.name}:${key}`] ?? (isPartial && verb === "require" ? UNKNOWN : undefined);
                    if (value !== UNKNOWN) return original.call(this, key, ...rest);
                    return isSecret ? secret(placeholder) : type ? placeholder : UNKNOWN;
                },
        );
    }
}

/** The SDK skips a fixed number of frames, one too many for a resource that has no class of its own. */
export function patchStackTrace(exports: Members): void {
    type Trace = (skip: number) => unknown[];
    wrap<Trace>(exports.Resource, "stackTrace", (trace) => (skip) => {
        // This wrapper is itself a frame, so the same count now starts one frame earlier.
        const [earlier, expected, ...rest] = trace(skip);
        return [expected ?? earlier, ...rest, earlier];
    });
}
