import path from "node:path";
import * as z from "zod/mini";
import { isRecord } from "../../../policies/model/values";
import { isFolder } from "../../io/paths";
import { validate } from "../../io/validate";
import { ConfigFile } from "./config-file";

const options = z.record(z.string(), z.unknown());
const projectSchema = z.object({
    name: z.string(),
    runtime: z.nullish(
        z.union([z.string(), z.object({ name: z.string(), options: z.nullish(options) })], "expected a language"),
    ),
    main: z.nullish(z.string()),
    stackConfigDir: z.nullish(z.string()),
    config: z.nullish(z.union([z.string(), options])),
    packages: z.optional(z.unknown()),
});

/** The runtime of a project that names none, and so has no program of its own. */
export const NO_RUNTIME = "none";

export interface Project {
    readonly name: string;
    readonly file: string;
    readonly source: ConfigFile;
    readonly folder: string;
    readonly runtime: string;
    readonly options: Readonly<Record<string, unknown>>;
    /** Where the program runs, and what is run there. */
    readonly programFolder: string;
    readonly entryPoint: string;
    readonly stackConfigFolder: string;
    readonly config: Readonly<Record<string, unknown>>;
    /** What `pulumi package add` has recorded, by package name. */
    readonly packages: Readonly<Record<string, unknown>>;
    /** For an earlier commit: the temporary folder that holds it, and the working tree that this folder mirrors. */
    readonly copy?: { readonly root: string; readonly original: string };
}

export function loadProject(file: string): Project {
    const source = new ConfigFile(file);
    const { name, runtime, main, stackConfigDir, config, packages } = validate(projectSchema, source.content, file);
    const folder = path.dirname(file);
    const entry = path.resolve(folder, main ?? ".");
    const isEntryFolder = isFolder(entry);
    return {
        name,
        file,
        source,
        folder,
        runtime: typeof runtime === "string" ? runtime : (runtime?.name ?? NO_RUNTIME),
        options: typeof runtime === "string" ? {} : (runtime?.options ?? {}),
        programFolder: isEntryFolder ? entry : path.dirname(entry),
        entryPoint: isEntryFolder ? "." : path.basename(entry),
        // `config` as a string is the older spelling of `stackConfigDir`.
        stackConfigFolder: path.resolve(folder, stackConfigDir ?? (typeof config === "string" ? config : ".")),
        config: typeof config === "string" ? {} : (config ?? {}),
        packages: isRecord(packages) ? packages : {},
    };
}
