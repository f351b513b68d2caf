import { readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { legacyHookDecode as decode } from "@exodus/bytes/encoding-lite.js";
import { CannotCheck, errorCode } from "../errors";

const SIZE_LIMIT = 256 * 2 ** 20;

const CAUSES: Readonly<Record<string, string>> = {
    ENOENT: "there is no such file or folder",
    EACCES: "permission is denied",
    EISDIR: "it is a folder, not a file",
    ERR_BUFFER_TOO_LARGE: "it unpacks to more than the limit of 256 MiB",
    Z_BUF_ERROR: "its gzip data is truncated",
    Z_DATA_ERROR: "it is not valid gzip data",
};

/** Runs a file operation, and turns its failure into an error that names the file and the cause. */
export function withFile<T>(file: string, operation: () => T): T {
    try {
        return operation();
    } catch (error) {
        if (error instanceof CannotCheck) throw error;
        throw new CannotCheck(`${file}: ${CAUSES[errorCode(error) ?? ""] ?? (error as Error).message}`);
    }
}

const tooLarge = (name: string) => new CannotCheck(`${name}: it is larger than the limit of 256 MiB`);

export function readText(file: string): string {
    return withFile(file, () => {
        if (statSync(file).size > SIZE_LIMIT) throw tooLarge(file);
        const bytes = readFileSync(file);
        return decode(file.endsWith(".gz") ? gunzipSync(bytes, { maxOutputLength: SIZE_LIMIT }) : bytes);
    });
}

export async function readStream(stream: AsyncIterable<Buffer>, name: string): Promise<string> {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream) {
        if ((size += chunk.length) > SIZE_LIMIT) throw tooLarge(name);
        chunks.push(chunk);
    }
    return decode(Buffer.concat(chunks));
}

export function parseJson(text: string, name: string): unknown {
    try {
        return JSON.parse(text);
    } catch (error) {
        if (text.trim() === "") throw new CannotCheck(`${name}: it is empty`);
        // The parser's own message quotes the text, which may hold a secret.
        const { message } = error as Error;
        const position = Number(/ at position (\d+)/.exec(message)?.[1]);
        if (message.includes("end of JSON") || position >= text.trimEnd().length) {
            throw new CannotCheck(`${name}: it is truncated: the JSON ends too early`);
        }
        const line = position >= 0 ? ` (line ${text.slice(0, position).split("\n").length})` : "";
        throw new CannotCheck(`${name}: it is not valid JSON${line}`);
    }
}
