import { isNode, isScalar, LineCounter, parseDocument, type Document } from "yaml";
import type { Location } from "../../../policies/model/resource";
import { CannotCheck } from "../../errors";
import { readText } from "../../io/files";

/** A Pulumi.yaml or a stack's file. Both keep their settings under `config`. */
export class ConfigFile {
    readonly content: unknown;
    private readonly lines = new LineCounter();
    private readonly document: Document;

    constructor(readonly file: string) {
        this.document = parseDocument(readText(file), { merge: true, lineCounter: this.lines });
        const [error] = this.document.errors;
        // The parser's own message quotes the text, which may hold a secret.
        if (error)
            throw new CannotCheck(
                `${file}: it is not valid YAML (line ${error.linePos?.[0].line ?? 1}: ${error.code})`,
            );
        try {
            this.content = this.document.toJS();
        } catch {
            throw new CannotCheck(`${file}: it is not valid YAML: an alias is undefined or expands too far`);
        }
    }

    /** Pulumi keeps a number as it is written: 1.10 is not 1.1. */
    writtenNumber(key: string): string | undefined {
        const node = this.document.getIn(["config", key], true);
        return isScalar(node) && typeof node.value === "number" ? node.source : undefined;
    }

    locationOf(key: string): Location | undefined {
        const node = this.document.getIn(["config", key], true);
        return isNode(node) && node.range
            ? { file: this.file, line: this.lines.linePos(node.range[0]).line }
            : undefined;
    }
}
