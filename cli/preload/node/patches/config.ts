import { DEFAULTED_KEYS_VARIABLE, USES_ESC_VARIABLE } from "../../journal-entry";
import { currentCalls, framesOf } from "../calls";
import { tellOnce } from "../journal";
import { noteUse } from "../unknowns/guesses";
import { isUnknownText, standIn, UNKNOWN_TEXT, unknownText } from "../unknowns/stand-in";
import { prototypeOf, wrap, type Members } from "../wrap";

interface Config {
    readonly name: string;
    getImpl(key: string): string | undefined;
}
type Getter = (this: Config, key: string, ...rest: unknown[]) => unknown;

const usesEsc = Boolean(process.env[USES_ESC_VARIABLE]);
const defaultedKeys = new Set(JSON.parse(process.env[DEFAULTED_KEYS_VARIABLE] ?? "[]") as string[]);

/** The SDK's getters are named like `requireSecretObject`. */
const GETTERS = ["get", "require"].flatMap((verb) =>
    ["", "Secret"].flatMap((secrecy) =>
        ["", "Boolean", "Number", "Object"].map((type) => ({
            name: verb + secrecy + type,
            isRequired: verb === "require",
            isSecret: secrecy !== "",
            isText: secrecy + type === "",
        })),
    ),
);

/** A secret is unknown, and so is a required key that is missing. */
export function patchConfig(exports: Members, module: NodeJS.Module): boolean {
    const prototype = prototypeOf(exports, "Config");
    const secret = (value: unknown) =>
        (module.require("./output") as { secret(value: unknown): unknown }).secret(value);

    const wrapGetter = ({ name, isRequired, isSecret, isText }: (typeof GETTERS)[number]) =>
        wrap<Getter>(
            prototype,
            name,
            (original) =>
                function (shortKey, ...rest) {
                    const key = `${this.name}:${shortKey}`;
                    const description = `the config key ${key}`;
                    const text = this.getImpl(shortKey);
                    const isMissing = text === undefined && isRequired;
                    if (isMissing) {
                        tellOnce({ event: "missing required key", key, frames: framesOf(currentCalls()) });
                    } else if (usesEsc && (text === undefined || defaultedKeys.has(key))) {
                        tellOnce({ event: "optional key under ESC", key, frames: framesOf(currentCalls()) });
                        noteUse(description);
                    }

                    if (isMissing || text === UNKNOWN_TEXT) {
                        if (isText) return unknownText(description);
                        noteUse(description);
                        return isSecret ? secret(standIn(description)) : standIn(description);
                    }
                    // An object with a secret inside.
                    if (isUnknownText(text)) unknownText(description);
                    return original.call(this, shortKey, ...rest);
                },
        );
    return typeof prototype?.getImpl === "function" && GETTERS.every(wrapGetter);
}
