import { stripVTControlCharacters } from "node:util";
import { printable } from "../../policies/model/text";
import { CannotCheck } from "../errors";

/** Another program's lines get a margin, so that none of them can pass for a command to a CI system. */
export function printFailure(error: unknown): void {
    const known = error instanceof CannotCheck;
    const detail = stripVTControlCharacters(
        known ? error.detail : String((error as Error | undefined)?.stack ?? error),
    ).trim();
    const lines = detail ? detail.split(/\r?\n/).map((line) => `  | ${printable(line.replaceAll("\t", "    "))}`) : [];
    process.stderr.write([`netguard: ${known ? printable(error.message) : "internal error"}`, ...lines, ""].join("\n"));
}
