import path from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { isMap, isScalar, LineCounter, parseDocument } from "yaml";
import * as z from "zod/mini";
import type { Location } from "../../../../../policies/model/resource";
import { isRecord } from "../../../../../policies/model/values";
import { CannotCheck } from "../../../../errors";
import { readText } from "../../../../io/files";
import { findIn, listFolder } from "../../../../io/paths";
import { runProgram } from "../../../../io/processes";
import { validate } from "../../../../io/validate";
import type { Target } from "../../stack-config";

const section = <T extends z.ZodMiniType>(member: T) => z.nullish(z.record(z.string(), member));
const anything = z.optional(z.unknown());

const resourceSchema = z.object({
    type: z.string(),
    name: z.nullish(z.string()),
    defaultProvider: z.nullish(z.boolean()),
    properties: anything,
    options: section(z.unknown()),
    get: z.nullish(z.object({ id: anything, state: anything })),
});

const templateSchema = z.object({
    config: z.nullish(z.union([z.string(), z.record(z.string(), z.unknown())])),
    configuration: section(z.unknown()),
    variables: section(z.unknown()),
    resources: section(resourceSchema),
    outputs: section(z.unknown()),
});

export type WrittenResource = z.infer<typeof resourceSchema>;

export interface Template extends z.infer<typeof templateSchema> {
    /** The line of each resource's key. A template that a compiler printed has none. */
    readonly locations: ReadonlyMap<string, Location>;
}

function parseTemplate(text: string, name: string, file: string | undefined): Template {
    const lines = new LineCounter();
    const document = parseDocument(text, { merge: true, lineCounter: lines });
    const [error] = document.errors;
    if (error)
        throw new CannotCheck(`${name}: it is not valid YAML (line ${error.linePos?.[0].line ?? 1}: ${error.code})`);
    if (document.contents === null) throw new CannotCheck(`${name}: it is empty, which Pulumi refuses too`);
    const resources = document.get("resources");
    const locations = new Map<string, Location>();
    for (const { key } of isMap(resources) ? resources.items : []) {
        if (file && isScalar(key) && key.range)
            locations.set(String(key.value), { file, line: lines.linePos(key.range[0]).line });
    }
    return { ...validate(templateSchema, document.toJS(), name), locations };
}

async function compile(compiler: string, target: Target, environment: NodeJS.ProcessEnv): Promise<string> {
    const [command = "", ...args] = parseArgsStringToArgv(compiler);
    const env = {
        ...environment,
        PULUMI_STACK: target.stack,
        PULUMI_ORGANIZATION: target.organization,
        PULUMI_PROJECT: target.project.name,
        PULUMI_CONFIG: JSON.stringify(target.config),
        PULUMI_ROOT_DIRECTORY: target.project.folder,
    };
    const { failure, stdout, stderr } = await runProgram(command, args, { cwd: target.project.programFolder, env });
    if (failure) throw new CannotCheck(`${command} ${failure}`, stderr);
    return stdout;
}

const readTemplate = (file: string): Template => parseTemplate(readText(file), file, file);

/** Every YAML file in a folder, as one template. */
function mergeFolder(folder: string): Template {
    const files = listFolder(folder).files.filter((name) => /\.ya?ml$/.test(name));
    if (files.length === 0) throw new CannotCheck(`${folder} has no YAML file to merge`);
    const templates = files.map((name) => ({ name, template: readTemplate(path.join(folder, name)) }));

    function merged<T>(section: string, entriesOf: (template: Template) => Record<string, T> | null | undefined) {
        const declaredIn = new Map<string, string>();
        const entries = templates.flatMap(({ name, template }) =>
            Object.entries(entriesOf(template) ?? {}).map(([key, value]) => {
                if (declaredIn.has(key))
                    throw new CannotCheck(`${section}.${key} is in both ${declaredIn.get(key)} and ${name}`);
                declaredIn.set(key, name);
                return [key, value] as const;
            }),
        );
        return Object.fromEntries(entries);
    }
    return {
        config: merged("config", ({ config }) => (isRecord(config) ? config : undefined)),
        configuration: templates[0]?.template.configuration,
        variables: merged("variables", ({ variables }) => variables),
        resources: merged("resources", ({ resources }) => resources),
        outputs: merged("outputs", ({ outputs }) => outputs),
        locations: new Map(templates.flatMap(({ template }) => [...template.locations])),
    };
}

/** Reads the program from where Pulumi's YAML host does. */
export async function loadTemplate(target: Target, environment: NodeJS.ProcessEnv): Promise<Template> {
    const { project } = target;
    const { compiler, merge } = project.options;
    if (typeof compiler === "string")
        return parseTemplate(await compile(compiler, target, environment), `the output of ${compiler}`, undefined);
    if (merge === true) return mergeFolder(project.programFolder);
    return readTemplate(
        findIn(project.programFolder, ["Main.json", "Main.yaml", "Pulumi.yaml", "Pulumi.yml"]) ?? project.file,
    );
}
