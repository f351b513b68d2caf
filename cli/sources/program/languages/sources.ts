import path from "node:path";
import type { Location } from "../../../../policies/model/resource";
import { readText } from "../../../io/files";
import { isDependencyFolder, walkFolders } from "../../../io/paths";

// Strings are matched too, so that a comment is not seen within one.
const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'\\?.'|`[^`]*`|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

export const withoutComments = (text: string): string =>
    text.replaceAll(STRING_OR_COMMENT, (found) => (found.startsWith("/") ? found.replaceAll(/./g, "") : found));

export const withoutCommentsOrStrings = (text: string): string => text.replaceAll(STRING_OR_COMMENT, "");

export interface Occurrence extends Location {
    readonly match: RegExpExecArray;
}

/** The text of a compiled program, which is all that can tell what it does without a preload. */
export class Sources {
    private readonly texts: ReadonlyMap<string, string>;

    constructor(readonly files: readonly string[]) {
        this.texts = new Map(files.map((file) => [file, withoutComments(readText(file))]));
    }

    /** The source files in and below a folder, but not in its own subfolders of these names, where builds write. */
    static below(start: string, extensions: readonly string[], buildFolders: readonly string[]): Sources {
        const found: string[] = [];
        walkFolders(start, (folder, { files, folders }) => {
            const own = files.filter((name) => extensions.includes(path.extname(name)));
            found.push(...own.map((name) => path.join(folder, name)));
            const isSkipped = (name: string) =>
                name.startsWith(".") ||
                (folder === start && buildFolders.includes(name)) ||
                isDependencyFolder(path.join(folder, name));
            return folders.filter((name) => !isSkipped(name));
        });
        return new Sources(found);
    }

    has(pattern: RegExp): boolean {
        return [...this.texts.values()].some((text) => text.search(pattern) >= 0);
    }

    find(pattern: RegExp): Occurrence[] {
        return [...this.texts].flatMap(([file, text]) => {
            let line = 1;
            let counted = 0;
            return [...text.matchAll(new RegExp(pattern, "g"))].map((match) => {
                line += text.slice(counted, match.index).split("\n").length - 1;
                counted = match.index;
                return { file, line, match };
            });
        });
    }
}
