// What a program is given for a plain value that cannot be known offline, such as `(await getZones()).names`.
import { UNKNOWN } from "../../../../policies/model/values";
import { UNKNOWN_TEXT_VARIABLE } from "../../journal-entry";
import { noteGuess, noteUse, SOME_VALUE, tentatively } from "./guesses";

type Callback = (...args: unknown[]) => unknown;

export const UNKNOWN_TEXT = process.env[UNKNOWN_TEXT_VARIABLE] ?? UNKNOWN;

/** What each stand-in stands for, in words. */
const descriptions = new WeakMap<object, string>();

/** What unknown text has been made from. A string cannot carry that itself. */
const sourcesOfText = new Set<string>();

const METHOD_OWNERS = [String.prototype, Array.prototype, Number.prototype];
const isMethod = (key: string): boolean => METHOD_OWNERS.some((owner) => typeof Reflect.get(owner, key) === "function");

/** A stand-in has every property but those that would make it a promise, or one of a library's marked classes. */
const isReserved = (key: string): boolean => key === "then" || key.startsWith("__");

/** Stands for a string where a real one is needed, as for a config key. */
export function unknownText(description: string): string {
    noteUse(description);
    sourcesOfText.add(description);
    return UNKNOWN_TEXT;
}

export const isUnknownText = (value: unknown): value is string => typeof value === "string" && value.includes(UNKNOWN);

export const isStandIn = (value: unknown): boolean => descriptions.has(value as object);

export const isUnknown = (value: unknown): boolean => isStandIn(value) || isUnknownText(value);

export function describe(unknown: unknown): string {
    const sources = [...sourcesOfText];
    return descriptions.get(unknown as object) ?? (sources.length === 1 ? sources.join() : SOME_VALUE);
}

/** The methods of a list that has `items`. Whatever loops over it runs once for each. */
function listMethods(description: string, list: unknown, items: readonly unknown[]): Record<string, unknown> {
    const visit = (callback: Callback) => items.map((item, index) => callback.call(undefined, item, index, list));
    const search = (result: unknown) => (callback: Callback) => {
        tentatively(() => visit(callback));
        return result;
    };
    const reduce = (callback: Callback, ...initial: unknown[]) =>
        items.reduce(
            (total, item, index) => callback(total, item, index, list),
            initial.length > 0 ? initial[0] : items[0],
        );
    const answer = standIn(description);
    return {
        forEach: (callback: Callback) => void visit(callback),
        map: (callback: Callback) => standIn(description, visit(callback)),
        flatMap: (callback: Callback) => standIn(description, visit(callback).flat()),
        flat: () => standIn(description, items.flat()),
        concat: (...more: unknown[]) => standIn(description, items.concat(...more)),
        filter: search(list),
        find: search(items[0]),
        findLast: search(items[0]),
        findIndex: search(answer),
        some: search(answer),
        every: search(answer),
        reduce,
        reduceRight: reduce,
        at: () => items[0],
        pop: () => items[0],
        shift: () => items[0],
        keys: () => items.keys(),
        values: () => items.values(),
        entries: () => items.entries(),
        join: () => unknownText(description),
        toString: () => unknownText(description),
    };
}

/**
 * A value of any type. The SDK takes it for its own unknown, as text it is unknown text, and whatever is read from it
 * is unknown too. As a list it has one unknown item, or the `knownItems` that the program made from that one.
 */
export function standIn(description: string, knownItems?: readonly unknown[]): unknown {
    // `while (list.length > 0) list.pop()` has to end.
    let isDrained = false;

    function size(): number {
        noteGuess("size of an unknown", description);
        const length = isDrained ? 0 : items.length;
        isDrained = false;
        return length;
    }

    function call(method: string, args: unknown[]): unknown {
        noteUse(description);
        isDrained = method === "pop" || method === "shift";
        const methods = listMethods(description, self, items);
        return Object.hasOwn(methods, method) ? (methods[method] as Callback)(...args) : self;
    }

    function read(key: string | symbol): unknown {
        if (key === "__pulumiUnknown") return true;
        if (key === "toJSON") return () => unknownText(description);
        if (key === Symbol.toPrimitive)
            return (hint: string) => (hint === "number" ? size() : unknownText(description));
        if (key === Symbol.iterator) return () => items.values();
        // Libraries that copy plain objects leave others alone.
        if (key === Symbol.toStringTag) return "Unknown";
        if (typeof key === "symbol" || isReserved(key)) return undefined;
        if (key === "length") return size();
        if (key === "valueOf") return size;
        if (/^\d+$/.test(key)) return items[Number(key)] ?? items[0];
        // A field can share a method's name, as in `keys[0].value`, so a method is a stand-in too.
        return isMethod(key) ? disguise((...args: unknown[]) => call(key, args)) : self;
    }

    function disguise(target: object): object {
        const proxy: object = new Proxy(target, {
            get: (_, key) => read(key),
            set: () => true,
            has: (_, key) => typeof key === "string" && !isReserved(key),
            ownKeys() {
                size();
                return [UNKNOWN];
            },
            getOwnPropertyDescriptor: (_, key) =>
                key in proxy ? { value: self, enumerable: key === UNKNOWN, configurable: true } : undefined,
        });
        descriptions.set(proxy, description);
        return proxy;
    }

    const self = disguise({});
    const items = knownItems?.length ? knownItems : [self];
    return self;
}
