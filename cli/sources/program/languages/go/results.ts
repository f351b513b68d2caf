// A plain function call in Go needs a result of the right shape, which the provider's generated source gives.
import path from "node:path";
import { readText } from "../../../../io/files";
import type { Sources } from "../sources";
import type { Packages } from "./packages";

const FIELD = /^\t(\w+) +(\S+) +`pulumi:"(\w+)"`/gm;
const SCALARS = new Map<string, unknown>([
    ["bool", false],
    ["int", 1],
    ["float64", 1],
]);

export interface StandInResult {
    readonly fields: Record<string, unknown>;
    /** Whether the program may go on with something other than unknown text. */
    readonly isInvented: boolean;
}

function structBody(texts: readonly string[], name: string): string | undefined {
    for (const text of texts) {
        const start = text.indexOf(`\ntype ${name} struct {`);
        if (start >= 0) return text.slice(start, text.indexOf("\n}", start));
    }
    return undefined;
}

/** Fills only the fields that the program's source names, since a result can have thousands. */
function resultFrom(source: string, typeFiles: readonly string[], sources: Sources, text: string): StandInResult {
    const [, plainName = "", resultType = ""] = /^func (\w+)\(ctx .*\(\*(\w+), error\)/m.exec(source) ?? [];
    // In SDKs from before 2025 the Output form is made of the plain one.
    const isPlain = sources.has(new RegExp(`\\b${plainName}\\b`)) || !source.includes("InvokeOutput(");
    if (!isPlain) return { fields: {}, isInvented: false };

    const texts = [source, ...typeFiles.map((file) => readText(file))];
    let isInvented = false;

    function valueOf(type: string, enclosing: readonly string[]): unknown {
        if (type.startsWith("*")) return valueOf(type.slice(1), enclosing);
        if (enclosing.includes(type)) return null;
        const body = structBody(texts, type);
        if (body !== undefined) return fieldsOf(body, [...enclosing, type]);
        if (!/^(?:\[\]|map\[)/.test(type) && !SCALARS.has(type)) return text;
        isInvented = true;
        return type.startsWith("[]") ? [valueOf(type.slice(2), enclosing)] : (SCALARS.get(type) ?? {});
    }

    function fieldsOf(body: string, enclosing: readonly string[]): Record<string, unknown> {
        const named = [...body.matchAll(FIELD)].filter(([, member = ""]) => sources.has(new RegExp(`\\.${member}\\b`)));
        return Object.fromEntries(named.map(([, , type = "", wireName = ""]) => [wireName, valueOf(type, enclosing)]));
    }

    const fields = fieldsOf(structBody(texts, resultType) ?? "", [resultType]);
    return { fields, isInvented };
}

/** `text` is what each string in it holds. */
export function standInResult(token: string, packages: Packages, sources: Sources, text: string): StandInResult {
    for (const { file, siblings } of packages.generatedWith(`${token.slice(token.lastIndexOf(":") + 1)}.go`)) {
        const source = readText(file);
        const typeFiles = siblings.filter((sibling) => path.basename(sibling).startsWith("pulumiTypes"));
        if (source.includes(`"${token}"`)) return resultFrom(source, typeFiles, sources, text);
    }
    // The call is written by hand, and its result is left empty.
    return { fields: {}, isInvented: true };
}
