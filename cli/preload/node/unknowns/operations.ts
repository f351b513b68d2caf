// JavaScript lets no object see that it is being tested or compared, and no string that it is being cut.
// The rewritten program calls these instead. On known values each does exactly what was written.
import { UNKNOWN } from "../../../../policies/model/values";
import { noteGuess, tentatively } from "./guesses";
import { describe, isStandIn, isUnknown, isUnknownText, standIn, UNKNOWN_TEXT } from "./stand-in";

type Operator = (left: unknown, right: unknown) => unknown;
type Callback = (...args: unknown[]) => unknown;

const TEXT_TO_TEXT = /^(?:to|trim|pad|sub|replace|slice|repeat|normalize|concat|at|charAt|valueOf)/;

/** The loops on an unknown condition that are on their one turn. */
const loopsUnderWay = new Set<number>();

const derivedFrom = (unknown: unknown): unknown => standIn(describe(unknown));

/** What the program does next depends on exactly which value this is. */
function inspect<T>(value: T): T {
    if (isUnknown(value)) noteGuess("decision on an unknown", describe(value));
    return value;
}

/** Unknown text is known to be a string, and taken to be a non-empty one. */
function test<T>(value: T): T {
    return isStandIn(value) ? inspect(value) : value;
}

export const operations = {
    inspect,
    test,

    /** A loop on an unknown condition runs once. `place` tells loops apart. */
    loop(condition: unknown, place: number): unknown {
        if (!isStandIn(test(condition))) return condition;
        if (loopsUnderWay.delete(place)) return false;
        loopsUnderWay.add(place);
        return true;
    },

    repeat: (condition: unknown): unknown => !isStandIn(test(condition)) && condition,

    /** For an `if` with a branch that throws. A run that throws deploys nothing, so to avoid that branch is no guess. */
    guard(condition: () => unknown, passing: boolean): unknown {
        const { result, hasGuessed } = tentatively(() => test(condition()));
        return hasGuessed ? passing : result;
    },

    choose: (value: unknown, firstCase: unknown): unknown => (isUnknown(inspect(value)) ? firstCase : value),

    equate: (left: unknown, operator: Operator, right: unknown): unknown => operator(inspect(left), inspect(right)),

    /** An unknown bound counts as 1, so that a counting loop runs once. */
    order(left: unknown, operator: Operator, right: unknown): unknown {
        return operator(isUnknown(inspect(left)) ? 1 : left, isUnknown(inspect(right)) ? 1 : right);
    },

    calculate(left: unknown, operator: Operator, right: unknown): unknown {
        return isUnknown(left) ? derivedFrom(left) : isUnknown(right) ? derivedFrom(right) : operator(left, right);
    },

    /** JSON that has unknown text only within its strings is still JSON, and the rest of it is known. */
    parse:
        (parse: Callback): Callback =>
        (text, reviver) => {
            if (!isUnknown(text)) return parse(text, reviver);
            try {
                return parse(
                    text,
                    reviver ?? ((_: string, value: unknown) => (value === UNKNOWN_TEXT ? derivedFrom(text) : value)),
                );
            } catch {
                return derivedFrom(text);
            }
        },

    /** For a built-in function, such as parseInt. */
    convert:
        (convert: Callback): Callback =>
        (...args) =>
            args.some(isUnknown) ? derivedFrom(args.find(isUnknown)) : convert(...args),

    /** For the callback of `filter` and its kin. */
    predicate(callback: unknown): unknown {
        if (typeof callback !== "function") return callback;
        return function (this: unknown, ...args: unknown[]) {
            return test((callback as Callback).apply(this, args));
        };
    },

    lookUp(table: Record<string, unknown>, [key]: [string]): unknown {
        if (isUnknownText(table)) return table;
        const value = table[key];
        return value === undefined && isUnknown(key) ? derivedFrom(key) : value;
    },

    /** For `{ ...defaults, ...unknown }`, where the unknown may override whatever came before it. */
    merged(object: Record<string, unknown> | undefined): unknown {
        if (!object || isStandIn(object) || !Object.hasOwn(object, UNKNOWN) || !isStandIn(object[UNKNOWN]))
            return object;
        const keys = Object.keys(object);
        for (const key of keys.slice(0, keys.indexOf(UNKNOWN))) object[key] = object[UNKNOWN];
        return object;
    },

    /** For a value whose string method or length is about to be used. */
    text(value: unknown): unknown {
        if (!isUnknownText(value)) return value;
        const read = (_: object, key: string): unknown =>
            // The text stays whole, so it is still seen to be unknown, and two names that differed still do.
            TEXT_TO_TEXT.test(key) ? () => value : Reflect.get(derivedFrom(value) as object, key);
        return new Proxy({}, { get: read });
    },
};

export type Operation = keyof typeof operations;
