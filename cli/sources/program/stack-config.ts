import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import * as z from "zod/mini";
import type { Unchecked } from "../../../policies/model/unchecked";
import type { Location } from "../../../policies/model/resource";
import { isRecord, UNKNOWN } from "../../../policies/model/values";
import type { ConfigSetting } from "../../flags";
import { listFolder, relativeTo } from "../../io/paths";
import { validate } from "../../io/validate";
import { ConfigFile } from "./config-file";
import { isSetAt, setAt, type ConfigTexts } from "./config-paths";
import { NO_RUNTIME, type Project } from "./project";
import { stackOfFile } from "./stack-files";

/** One stack of a project, as a language host is told of it. */
export interface Target {
    readonly project: Project;
    readonly organization: string;
    readonly stack: string;
    /** Secrets are never decrypted: each is the unknown value. */
    readonly config: Readonly<Record<string, string>>;
    /** What stands for unknown text, in the config and elsewhere. It always holds Pulumi's sentinel. */
    readonly unknownText: string;
    readonly locationOf: (configKey: string) => Location | undefined;
    readonly secretKeys: readonly string[];
    /** They change when a secret is set anew. */
    readonly secretDigests: readonly string[];
    /** More config comes from ESC, so a key that is unset here may not be. */
    readonly usesEnvironment: boolean;
    /** The keys that hold a default of the project's. */
    readonly defaultedKeys: readonly string[];
    /** The values of `--set`, which may be secrets. */
    readonly givenValues: readonly string[];
    readonly unchecked: readonly Unchecked[];
}

const DEFAULT_STACK = "dev";
// What self-managed backends call every organisation.
const DEFAULT_ORGANIZATION = "organization";

const stackSchema = z.nullish(
    z.object({ config: z.nullish(z.record(z.string(), z.unknown())), environment: z.optional(z.unknown()) }),
);

const isSecure = (value: unknown): boolean => isRecord(value) && "secure" in value && Object.keys(value).length === 1;

/** Text stays text, and lists and objects stay as they are, with each secret unknown. */
function configValue(value: unknown): string | object {
    if (isSecure(value)) return UNKNOWN;
    if (typeof value !== "object") return typeof value === "string" ? value : JSON.stringify(value);
    return value === null
        ? ""
        : (JSON.parse(JSON.stringify(value, (_, inner: unknown) => (isSecure(inner) ? UNKNOWN : inner))) as object);
}

function configText(value: unknown): string {
    const plain = configValue(value);
    return typeof plain === "string" ? plain : JSON.stringify(plain);
}

function qualified(project: Project, key: string): string {
    return key.includes(":") ? key.replace(":config:", ":") : `${project.name}:${key}`;
}

/** Fills in what the stack leaves to its project, whose keys are paths. Returns the keys that it touched. */
function addProjectDefaults(config: ConfigTexts, project: Project): string[] {
    return Object.keys(project.config)
        .sort()
        .flatMap((key) => {
            const declared = project.config[key];
            const value = isRecord(declared) ? (declared.default ?? declared.value) : declared;
            const path = qualified(project, key);
            if (value === undefined || value === null || isSetAt(config, path)) return [];
            return setAt(config, path, configValue(value));
        });
}

function readStackFile(project: Project, source: ConfigFile | undefined) {
    const { config: written, environment } = (source && validate(stackSchema, source.content, source.file)) ?? {};
    const config: ConfigTexts = {};
    const secretDigests: string[] = [];
    for (const [key, value] of Object.entries(written ?? {})) {
        const text = source?.writtenNumber(key) ?? configText(value);
        config[qualified(project, key)] = text;
        if (text.includes(UNKNOWN))
            secretDigests.push(
                createHash("sha256")
                    .update(JSON.stringify([key, value]))
                    .digest("base64url"),
            );
    }
    const usesEnvironment = Array.isArray(environment) ? environment.length > 0 : Boolean(environment);
    return { config, secretDigests: secretDigests.sort(), usesEnvironment };
}

function loadTarget(
    project: Project,
    fullName: string,
    file: string | undefined,
    isNamed: boolean,
    settings: readonly ConfigSetting[],
): Target {
    const names = fullName.split("/");
    const source = file === undefined ? undefined : new ConfigFile(file);
    const { config, secretDigests, usesEnvironment } = readStackFile(project, source);
    for (const { key, value } of settings) {
        setAt(config, qualified(project, key), value);
        // A program may also ask for a key with a dot in its name.
        config[qualified(project, key)] = value;
    }
    const defaultedKeys = addProjectDefaults(config, project);
    const unchecked: Unchecked[] = [];
    if (file && usesEnvironment) {
        unchecked.push({
            kind: "ESC environments",
            reason: `${relativeTo(process.cwd(), file)} takes config from ESC, which was not opened`,
        });
    }
    if (!file && isNamed) {
        unchecked.push({
            kind: "stacks without a config file",
            reason: `${relativeTo(process.cwd(), project.file)} has no config file for stack ${fullName}`,
        });
    }
    return {
        project,
        organization: names.length > 1 ? (names[0] ?? "") : DEFAULT_ORGANIZATION,
        stack: names.at(-1) ?? "",
        config,
        locationOf: (key) => source?.locationOf(key) ?? project.source.locationOf(key),
        unknownText: UNKNOWN,
        secretKeys: Object.keys(config).filter((key) => config[key]?.includes(UNKNOWN)),
        secretDigests,
        usesEnvironment,
        defaultedKeys,
        givenValues: settings.map(({ value }) => value),
        unchecked,
    };
}

/** The named stack, or else each stack that has a config file, or else one default stack. None without a program. */
export function loadTargets(
    project: Project,
    named: string | undefined,
    settings: readonly ConfigSetting[] = [],
): Target[] {
    if (project.runtime === NO_RUNTIME) return [];
    const folder = project.stackConfigFolder;
    const files = new Map<string, string>();
    for (const name of existsSync(folder) ? listFolder(folder).files : []) {
        const stack = stackOfFile(name);
        if (stack && (!files.has(stack) || path.extname(name) === path.extname(project.file)))
            files.set(stack, path.join(folder, name));
    }
    const stacks = named !== undefined ? [named] : files.size > 0 ? [...files.keys()] : [DEFAULT_STACK];
    return stacks.map((name) =>
        loadTarget(project, name, files.get(name.slice(name.lastIndexOf("/") + 1)), named !== undefined, settings),
    );
}
