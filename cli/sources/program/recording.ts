import { asSecret, withoutSecrets } from "../../../policies/changes/secrets";
import { isProvider, STACK_TYPE } from "../../../policies/changes/states";
import { UNKNOWN_NAME, urnOf } from "../../../policies/changes/urns";
import { compare } from "../../../policies/model/collections";
import type { Guess } from "../../../policies/model/guess";
import { parseUrn, type Stack } from "../../../policies/model/resource";
import type { Unchecked } from "../../../policies/model/unchecked";
import { UNKNOWN } from "../../../policies/model/values";
import { defaultProviderInputs, defaultProviderName } from "../provider-index";
import type { Declaration } from "./declarations";
import type { Journal } from "./journal";
import { digestOf, withSdkAliases, type Answer, type Answerer, type DeclaredResource, type Run } from "./run";
import type { Target } from "./stack-config";

/** What a child takes from its parent unless it says otherwise. */
type Heritage = Pick<Declaration, "protect" | "retainOnDelete" | "deletedWith" | "providers">;

const packageOf = (type: string): string => type.slice(0, type.indexOf(":"));

/** Collects what one dry run of a program declares. */
export class Recording {
    readonly errors: string[] = [];
    isFinished = false;
    private readonly stack: Stack;
    private readonly resources = new Map<string, DeclaredResource>();
    private readonly heritages = new Map<string, Heritage>();
    /** How often each URN that holds an unknown has been given out. */
    private readonly unknownNames = new Map<string, number>();
    private readonly functionsCalled = new Set<string>();
    private readonly callDigests = new Set<string>();

    constructor(
        private readonly target: Target,
        private readonly journal: Journal,
        private readonly answer: Answerer,
    ) {
        this.stack = { project: target.project.name, name: target.stack, file: target.project.file };
    }

    /** Names that hold an unknown may look alike and yet differ, so each gets a URN of its own. */
    assignUrn({ type, name, parent }: Declaration): string {
        const urn = urnOf(this.stack, type, name.replaceAll(UNKNOWN, UNKNOWN_NAME), parent);
        if (!name.includes(UNKNOWN)) return urn;
        const count = (this.unknownNames.get(urn) ?? 0) + 1;
        this.unknownNames.set(urn, count);
        return count === 1 ? urn : `${urn} (${count})`;
    }

    /** Fills in what the engine would take from the parent. */
    inherit(declaration: Declaration): Declaration {
        const parent = this.heritages.get(declaration.parent ?? "");
        const providers = { ...parent?.providers, ...declaration.providers };
        return {
            ...declaration,
            protect: declaration.protect ?? parent?.protect,
            retainOnDelete: declaration.retainOnDelete ?? parent?.retainOnDelete,
            deletedWith: declaration.deletedWith ?? parent?.deletedWith,
            provider: declaration.provider ?? providers[packageOf(declaration.type)],
            providers,
        };
    }

    /** Records a resource, and gives what the program is to be told of it. */
    async declare(urn: string, declaration: Declaration): Promise<Answer> {
        const { name, version, providers, additionalSecretOutputs = [], ...state } = declaration;
        const { type, custom, inputs, protect, retainOnDelete, deletedWith } = state;
        if (this.resources.has(urn)) this.errors.push(`Duplicate resource URN '${urn}'; try giving it a unique name`);

        const parentType = state.parent?.split("::")[2] ?? "";
        const needsProvider = custom && packageOf(type) !== "pulumi";
        const resource: DeclaredResource = {
            ...state,
            urn,
            inputs: withoutSecrets(isProvider(type) && version ? { ...inputs, version } : inputs),
            // In YAML these come from the provider's schema, which a dry run does not have.
            aliasesApiVersions: this.target.project.runtime === "yaml" || undefined,
            replacementTrigger: withoutSecrets(state.replacementTrigger),
            provider: needsProvider ? (state.provider ?? this.defaultProvider(packageOf(type), version)) : undefined,
            ...this.journal.receive(parentType === STACK_TYPE ? "" : parentType, type, name),
        };
        this.resources.set(urn, resource);
        this.heritages.set(urn, { protect, retainOnDelete, deletedWith, providers });

        const { id, outputs } = await this.answer(withSdkAliases(resource, this.journal.sdkAliases(type)));
        const secrets = additionalSecretOutputs.map((output) => [output, asSecret(UNKNOWN)] as const);
        return { id, outputs: { ...outputs, ...Object.fromEntries(secrets) } };
    }

    /** Every SDK registers the stack's outputs last, so their absence means that the program was cut short. */
    noteOutputs(urn: string): void {
        if (this.resources.get(urn)?.type === STACK_TYPE) this.isFinished = true;
    }

    noteFunction(token: string, args: Readonly<Record<string, unknown>> = {}): void {
        this.functionsCalled.add(token);
        this.callDigests.add(digestOf([token, withoutSecrets(args)]));
    }

    result(): Run {
        const resources = [...this.resources.values()];
        const types = new Set(resources.map(({ type }) => type));
        const { guesses, unchecked, formulas, standIns } = this.journal.observations();
        const calls = [...this.functionsCalled].sort().map((token) => ({
            kind: "provider functions",
            reason: `the result of ${token} is unknown, and so are any resources that the program derives from it`,
        }));
        return {
            stack: this.stack,
            resources,
            sdkAliases: Object.fromEntries([...types].map((type) => [type, this.journal.sdkAliases(type)])),
            lookups: [...this.callDigests, ...this.target.secretDigests, ...formulas].sort(),
            usedStandIns: standIns.length > 0,
            guesses: [...guesses, ...this.unknownNameGuesses()],
            unchecked: [...this.target.unchecked, ...remoteComponents(resources), ...calls, ...unchecked],
        };
    }

    private unknownNameGuesses(): Guess[] {
        return [...this.unknownNames.keys()].map((urn) => ({
            kind: "unknown name",
            reason: `the name of ${parseUrn(urn).name} holds an unknown, so it may be any resource of its type`,
            location: this.resources.get(urn)?.location,
        }));
    }

    /** A reference to a package's default provider, which the engine makes from the stack's config on first use. */
    private defaultProvider(name: string, version: string | undefined): string {
        const type = `pulumi:providers:${name}`;
        const urn = urnOf(this.stack, type, defaultProviderName(version));
        if (!this.resources.has(urn)) {
            const inputs = defaultProviderInputs(this.target.config, name, version);
            const provider = { urn, type, custom: true, inputs, location: this.target.locationOf(`${name}:project`) };
            this.resources.set(urn, provider);
            void this.answer(provider);
        }
        return `${urn}::`;
    }
}

function remoteComponents(resources: readonly DeclaredResource[]): Unchecked[] {
    return resources
        .filter(({ remote }) => remote)
        .sort((a, b) => compare(a.urn, b.urn))
        .map(({ urn, type, location }) => ({
            kind: "remote components",
            reason: `${parseUrn(urn).name} (${type}) is a remote component, whose resources only its plugin can declare`,
            urn,
            location,
        }));
}
