// A provider's package has tens of thousands of methods, and Go links them all, because Pulumi uses reflection.
// This leaves out what no code names. It goes by words alone, so it keeps more than is needed.
import { append } from "../../../../../policies/model/collections";
import { withoutComments, withoutCommentsOrStrings } from "../sources";
import { wordsIn, type Declaration } from "./generated-file";

const INPUT_TYPE = /^type (\w+) interface \{\s*pulumi\.Input\s/;
const OUTPUT_TYPE = /^type (\w+) struct ?\{\s*\*pulumi\.OutputState\s*\}/;
const STRUCT = /^type \w+ struct \{/;
const FIELD = /^\t(\w+) +(\S+)(.*)/gm;
/** How init.go makes a resource from its token. */
const CONSTRUCTION = /^\tcase "[^"]+":\s+r = &(\w+)\{\}/gm;
// ApplyT looks up the type of its result by what the callback returns, so a program uses these without naming them.
const OUTPUT_SUFFIXES = ["Output", "PtrOutput", "ArrayOutput", "MapOutput"];

type Kinds = ReadonlyMap<string, "input" | "output">;

/** Tells a package's Input and Output types by their declarations, since a plain type's name may end alike. */
function kindsIn(declarations: readonly Declaration[]): Kinds {
    const kinds = new Map<string, "input" | "output">();
    for (const { text } of declarations) {
        const input = INPUT_TYPE.exec(text)?.[1];
        const output = OUTPUT_TYPE.exec(text)?.[1];
        if (input) kinds.set(input, "input");
        if (output) kinds.set(output, "output");
    }
    return kinds;
}

/** Cuts generated packages down to what a program's words lead to. */
export class Trimmer {
    /** Those of the program, and those of all the code that has been kept. */
    private readonly words = new Set<string>();

    addWrittenCode(text: string): void {
        // Strings count too, as they may name a field for reflection.
        for (const word of new Set(wordsIn(withoutComments(text))))
            for (const suffix of ["", ...OUTPUT_SUFFIXES]) this.words.add(word + suffix);
    }

    /** The text of each declaration that stays. A package must come before those that it imports. */
    trim(declarations: readonly Declaration[]): Map<Declaration, string> {
        const kinds = kindsIn(declarations);
        return new Map(this.needed(declarations, kinds).map((each) => [each, this.rewrite(each, kinds)]));
    }

    private needed(declarations: readonly Declaration[], kinds: Kinds): Declaration[] {
        const kept = new Set<Declaration>();
        const waitingFor = new Map<string, Declaration[]>();

        const consider = (declaration: Declaration): void => {
            const missing = declaration.neededBy.find((word) => !this.words.has(word));
            if (missing === undefined) keep(declaration);
            else append(waitingFor, missing, declaration);
        };

        const keep = (declaration: Declaration): void => {
            kept.add(declaration);
            const code = withoutCommentsOrStrings(declaration.text.replaceAll(CONSTRUCTION, ""));
            if (!STRUCT.test(code)) {
                for (const word of wordsIn(code)) this.words.add(word);
                return;
            }
            // Plain data keeps its whole shape, but an Input or Output type is needed only once its field is named.
            for (const [, field = "", type = ""] of code.matchAll(FIELD))
                consider({ text: type, neededBy: kinds.has(type) ? [field] : [] });
            // What is left holds the embedded types.
            consider({ text: code.replaceAll(FIELD, "").replace(STRUCT, ""), neededBy: [] });
        };

        declarations.forEach(consider);
        // The loop also meets the words that are added on the way.
        for (const word of this.words) waitingFor.get(word)?.forEach(consider);
        return declarations.filter((each) => kept.has(each));
    }

    private rewrite({ text }: Declaration, kinds: Kinds): string {
        if (!STRUCT.test(text))
            return text.replaceAll(CONSTRUCTION, (lines, type: string) => (this.words.has(type) ? lines : ""));
        return text.replaceAll(FIELD, (written, field: string, type: string, tag: string) => {
            if (!kinds.has(type) || this.words.has(type)) return written;
            // An input stays, so that arguments have the same shape when they are printed or filled by reflection.
            return kinds.get(type) === "input" ? `\t${field} pulumi.Input${tag}` : "";
        });
    }
}
