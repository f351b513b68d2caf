// Without a preload, nothing tells us what a program did with an unknown. So what it may have done counts as a guess.
import type { Guess } from "../../../../policies/model/guess";
import type { Location } from "../../../../policies/model/resource";
import { UNKNOWN } from "../../../../policies/model/values";
import type { Journal } from "../journal";
import type { Target } from "../stack-config";
import type { Sources } from "./sources";

// As Go, Java and C# spell them: RequireSecretInt("port"), requireObject("x", …), RequireObject<Login>("login").
const TYPED_GETTER = /\b(?:[Rr]equire|[Gg]et|Try)(?:Secret)?(Bool|Int|Float|Double|Object)[^"\n;]*"([^"]+)"/;
const INVENTED_SETTINGS: Readonly<Record<string, string>> = { Bool: "true", Object: "null" };
// Nearly every Azure program calls one of these, and their results hold nothing but text.
const ONLY_TEXT = /^azure(?:-native|ad)?:[\w/]+:getClient(?:Config|Token)$/;
const PLAIN_STACK_OUTPUT = /\b(?:GetOutputDetails(?:Async)?|outputDetailsAsync|(?:[Gg]et|[Rr]equire)ValueAsync)\b/;

/** What one run of a program in `language` cannot tell us. */
export class BlindSpots {
    constructor(
        private readonly language: string,
        private readonly sources: Sources,
        private readonly journal: Journal,
    ) {}

    /** Callbacks that are written in the program, any of which may not run. */
    noteCallbacks(callbacks: readonly Location[]): void {
        const reason = `an apply callback may not have run: ${this.language} does not say when it skips one`;
        for (const location of callbacks) this.note("skipped callback", "apply callbacks", reason, location);
    }

    noteUnseenCallbacks(): void {
        const reason = `${this.language} does not say when it skips an apply callback, in the program or in a library`;
        this.note("skipped callback", "apply callbacks", reason);
    }

    /** A plain call cannot be told that its result is unknown. If the program fails, this is named as a cause. */
    notePlainResult(token: string, isInvented: boolean): void {
        this.journal.add({ event: "stand-in", value: `the result of ${token}` });
        if (!isInvented || ONLY_TEXT.test(token)) return;
        const reason = `${this.language} needs a plain result from ${token}, so its lists, numbers and flags were made up`;
        this.note("invented value", "made-up values", reason);
    }

    noteStackOutputs(outputs: unknown): void {
        const holdsUnknown = JSON.stringify(outputs ?? UNKNOWN).includes(UNKNOWN);
        const reason = `${this.language} reads an unknown output of another stack as empty here`;
        for (const location of holdsUnknown ? this.sources.find(PLAIN_STACK_OUTPUT) : [])
            this.note("invented value", "made-up values", reason, location);
    }

    /** The target, with something that parses for each unknown key that is read as a number, a flag or an object. */
    configure(target: Target): Target {
        if (target.usesEnvironment) {
            const reason = `${this.language} does not say when it reads an optional key as unset, though ESC may set it`;
            this.note("optional key under ESC", "optional config keys", reason);
        }
        const config = { ...target.config };
        const getters = this.sources.find(TYPED_GETTER);
        for (const key of Object.keys(config).filter((each) => config[each]?.includes(UNKNOWN))) {
            this.journal.add({ event: "stand-in", value: `the config key ${key}` });
            const getter = getters.find(({ match: [, , name = ""] }) => `:${key}`.endsWith(`:${name}`));
            if (!getter || config[key] !== target.unknownText) continue;
            config[key] = INVENTED_SETTINGS[getter.match[1] ?? ""] ?? "1";
            const reason = `${this.language} needs a value for the config key ${key}, so one was made up`;
            this.note("invented value", "made-up values", reason, getter);
        }
        return { ...target, config };
    }

    private note(guess: Guess["kind"], kind: string, reason: string, location?: Location): void {
        const frames = location ? [{ file: location.file, line: location.line }] : [];
        this.journal.add({ event: "blind spot", guess, kind, reason, frames });
    }
}
