import { STACK_TYPE } from "../../../../../policies/changes/states";
import { isRecord, SIGNATURE_KEY, UNKNOWN } from "../../../../../policies/model/values";
import { CannotCheck } from "../../../../errors";
import { STACK_REFERENCE } from "../../answers";
import type { Journal } from "../../journal";
import type { Target } from "../../stack-config";
import { evaluate, within, type Scope } from "./expressions";
import type { Reference } from "./interpolation";
import type { MonitorClient, Request } from "./monitor-client";
import { Settings } from "./settings";
import type { Template, WrittenResource } from "./template";
import { fullToken, packageOf } from "./tokens";
import { memberOf, ResourceValue, toPlain, unwrapped } from "./values";

interface Binding {
    readonly value: unknown;
    readonly used: ReadonlySet<string>;
}

/** One run of a template. Each resource and variable is evaluated once, when it is first needed. */
export class Program implements Scope {
    readonly folder: string;
    private readonly resources: ReadonlyMap<string, WrittenResource>;
    private readonly variables: ReadonlyMap<string, unknown>;
    private readonly settings: Settings;
    private readonly bindings = new Map<string, Binding | "under way">();
    /** The key of each package's `defaultProvider`. */
    private readonly defaultProviders = new Map<string, string>();
    /** A version that one resource pins becomes the default for its whole package. */
    private readonly versions = new Map<string, unknown>();
    private readonly otherStacks = new Map<string, ResourceValue>();
    private stack?: ResourceValue;

    constructor(
        private readonly template: Template,
        private readonly target: Target,
        private readonly monitor: MonitorClient,
        private readonly journal: Journal,
    ) {
        const { project, organization, stack } = target;
        this.folder = project.programFolder;
        this.resources = new Map(Object.entries(template.resources ?? {}));
        this.variables = new Map(Object.entries(template.variables ?? {}));
        this.settings = new Settings(template, target, journal);
        const pulumi = { cwd: this.folder, rootDirectory: project.folder, project: project.name, organization, stack };
        this.bindings.set("pulumi", { value: pulumi, used: new Set() });
        for (const [key, { type, defaultProvider, options }] of this.resources) {
            if (defaultProvider) this.defaultProviders.set(packageOf(type), key);
            if (options?.version) this.versions.set(packageOf(type), options.version);
        }
    }

    async run(): Promise<void> {
        const name = `${this.target.project.name}-${this.target.stack}`;
        this.stack = await this.monitor.declare({ type: STACK_TYPE, name, kind: "component" });
        for (const key of [...this.resources.keys(), ...this.variables.keys()]) await this.bind(key);
        await within("outputs", () => evaluate(this.template.outputs, this, new Set()));
        await this.monitor.finish(this.stack);
    }

    async lookUp({ name, keys }: Reference, used: Set<string>): Promise<unknown> {
        if (this.bindings.has(name) || this.resources.has(name) || this.variables.has(name)) {
            const binding = await this.bind(name);
            for (const urn of binding.used) used.add(urn);
            return binding.value;
        }
        // A stack may set a key that the template does not declare, so a bare name may be a key that is missing.
        if (this.settings.has(name) || keys.length === 0 || this.target.usesEnvironment)
            return this.settings.get(name, (written) => evaluate(written, this, used));
        throw new CannotCheck(`there is no resource, variable or config key named ${name}`);
    }

    async invoke(token: string, args: unknown): Promise<void> {
        const plain = toPlain(args);
        await this.monitor.invoke(token.startsWith("fn::") ? token : fullToken(token), isRecord(plain) ? plain : {});
    }

    async stackOutput(stack: unknown, output: unknown, used: Set<string>): Promise<unknown> {
        const name = String(stack);
        const request = { type: STACK_REFERENCE, name, inputs: { name }, options: { parent: this.stack } };
        const reference = this.otherStacks.get(name) ?? (await this.monitor.read(request, name));
        this.otherStacks.set(name, reference);
        used.add(reference.urn);
        return output === UNKNOWN ? UNKNOWN : memberOf(reference.member("outputs"), String(output));
    }

    private async bind(key: string): Promise<Binding> {
        const known = this.bindings.get(key);
        if (known === "under way") throw new CannotCheck(`${key} depends on itself`);
        if (known) return known;
        this.bindings.set(key, "under way");
        const written = this.resources.get(key);
        const binding = await within(key, async (): Promise<Binding> => {
            const used = new Set<string>();
            if (!written) return { value: await evaluate(this.variables.get(key), this, used), used };
            const resource = await this.declare(key, written);
            return { value: resource, used: used.add(resource.urn) };
        });
        this.bindings.set(key, binding);
        return binding;
    }

    private async declare(key: string, written: WrittenResource): Promise<ResourceValue> {
        const type = fullToken(written.type);
        const request: Request = {
            type,
            name: written.name ?? key,
            location: this.template.locations.get(key),
            options: await this.optionsOf(written),
            ...(await this.inputsOf(key, written.get ? written.get.state : written.properties)),
        };
        if (type === STACK_REFERENCE) {
            const name = request.inputs?.name ?? key;
            return this.monitor.read({ ...request, inputs: { name } }, String(unwrapped(name)));
        }
        if (!written.get) return this.monitor.declare({ ...request, kind: this.kindOf(type) });
        return this.monitor.read(request, String(unwrapped(toPlain(await evaluate(written.get.id, this, new Set())))));
    }

    /** Only its schema says whether a type is a component. A package that is added by its path or URL has components. */
    private kindOf(type: string): Request["kind"] {
        const added = this.target.project.packages[packageOf(type)];
        const source = isRecord(added) ? added.source : added;
        const isComponent = typeof source === "string" && /^\.|^\w+:\/\/|^[\w-]+\.[\w.-]+\//.test(source);
        return isComponent && !type.startsWith("pulumi:") ? "remote" : undefined;
    }

    private async optionsOf({ type, options }: WrittenResource): Promise<Record<string, unknown>> {
        const given = (await evaluate(options ?? {}, this, new Set())) as Record<string, unknown>;
        const defaultKey = type.startsWith("pulumi:") ? undefined : this.defaultProviders.get(packageOf(type));
        const provider = given.provider ?? (defaultKey && (await this.bind(defaultKey)).value);
        const version = given.version ?? (provider ? undefined : this.versions.get(packageOf(type)));
        return { ...given, provider, version, parent: given.parent ?? this.stack };
    }

    private async inputsOf(key: string, written: unknown): Promise<Pick<Request, "inputs" | "dependencies">> {
        const dependencies = new Map<string, Set<string>>();
        if (isRecord(written) && !Object.keys(written).some((name) => /^fn::/i.test(name))) {
            const inputs: [name: string, value: unknown][] = [];
            for (const [name, expression] of Object.entries(written)) {
                const used = new Set<string>();
                inputs.push([name, await evaluate(expression, this, used)]);
                dependencies.set(name, used);
            }
            return { inputs: Object.fromEntries(inputs), dependencies };
        }
        // All the properties come from one expression.
        const used = new Set<string>();
        const inputs = (await evaluate(written, this, used)) ?? {};
        if (isRecord(inputs) && !(SIGNATURE_KEY in inputs))
            return { inputs, dependencies: new Map(Object.keys(inputs).map((name) => [name, used])) };
        const reason = `the properties of ${key} are unknown or secret as a whole, so it was taken to have none`;
        const frames = [this.template.locations.get(key) ?? []].flat();
        this.journal.add({ event: "blind spot", guess: "invented value", kind: "made-up values", reason, frames });
        return {};
    }
}
