// Runs projects as they were, in one checkout of the earlier commit.
import path from "node:path";
import type { Unchecked } from "../../policies/model/unchecked";
import { CannotCheck } from "../errors";
import type { ConfigSetting } from "../flags";
import { isWithin, shownPath } from "../io/paths";
import { rebuild } from "../sources/git/built-packages";
import type { Checkout } from "../sources/git/checkout";
import type { LocalFile } from "../sources/git/local-files";
import type { DryRun } from "../sources/program/dry-run";
import { loadProject, type Project } from "../sources/program/project";
import type { Run } from "../sources/program/run";
import { loadTargets, type Target } from "../sources/program/stack-config";
import { stackNames } from "../sources/program/stack-files";
import type { ProjectNeeds } from "./project-needs";

/** A stack as the commit has it. A reason or a caveat is a clause. */
export type Earlier =
    | {
          readonly kind: "ran";
          readonly run: Run;
          /** Why it may not be what was deployed from that commit. */
          readonly caveat?: string;
          readonly unchecked: readonly Unchecked[];
      }
    /** The commit lacks the project or the stack. */
    | { readonly kind: "absent"; readonly reason: string }
    | { readonly kind: "failed"; readonly reason: string };

export interface Runner {
    readonly run: (target: Target, environment?: NodeJS.ProcessEnv) => Promise<DryRun>;
    /** Makes unknown whatever the program derived from an unknown in that run. */
    readonly trace: (run: Run, target: Target, environment?: NodeJS.ProcessEnv) => Promise<Run>;
    readonly settings: readonly ConfigSetting[] | undefined;
}

/** One stack to run, and what it needs. */
export interface Request {
    readonly target: Target;
    /** The project's file in the commit. It differs from today's if the project has moved. */
    readonly file: string;
    readonly needs: ProjectNeeds;
    readonly untracked?: readonly LocalFile[];
    readonly isTraced?: boolean;
}

// Other output may quote anything that the program knew, and reports get published.
const MISSING_FILE =
    /(?:Cannot find (?:module|package)|No module named|[Nn]o such file or directory[,:](?: \w+)?) '[^'\n]+'/;

/** A program may put its own path into an input, and the temporary folder is no change. */
function relocated(run: Run, { root, workingRoot }: Checkout): Run {
    const asJson = (folder: string): string => JSON.stringify(folder).slice(1, -1);
    return JSON.parse(JSON.stringify(run).replaceAll(asJson(root), () => asJson(workingRoot))) as Run;
}

function reasonFor({ message, detail }: CannotCheck, checkout: Checkout | undefined): string {
    const cause = MISSING_FILE.exec(detail)?.[0];
    const reason = message.replace(/^.*?Pulumi\.(?:ya?ml|json), stack [^:]*: /, "") + (cause ? ` (${cause})` : "");
    return checkout ? reason.replaceAll(checkout.root, () => checkout.workingRoot) : reason;
}

export class EarlierPrograms {
    /** One object for all of a project's stacks, so that it is built once. */
    private readonly projects = new Map<string, Project>();
    private readonly rebuilds = new Map<string, Promise<boolean>>();

    constructor(
        private readonly checkout: Promise<Checkout>,
        private readonly runner: Runner,
    ) {}

    async run(request: Request): Promise<Earlier> {
        let checkout: Checkout | undefined;
        try {
            checkout = await this.checkout;
            const unchecked = await this.furnish(checkout, request);
            return await this.runStack(checkout, request, unchecked);
        } catch (error) {
            if (!(error instanceof CannotCheck)) throw error;
            return { kind: "failed", reason: `there ${reasonFor(error, checkout)}` };
        }
    }

    /** Gives the checkout what the project needs beyond the commit, and says what it could not. */
    private async furnish(checkout: Checkout, { file, needs, untracked = [] }: Request): Promise<Unchecked[]> {
        const { folder } = needs.project;
        for (const local of [...needs.ignored, ...untracked]) {
            const source = needs.copies.get(local.path);
            checkout.add(source === undefined ? local : { ...local, path: checkout.pathOf(source) }, local.path);
            // They have moved with the project, if it has.
            if (isWithin(folder, local.path))
                checkout.add(local, path.join(path.dirname(file), path.relative(folder, local.path)));
        }
        const unchecked: Unchecked[] = [];
        for (const built of needs.built) {
            const rebuilt = this.rebuilds.get(built.folder) ?? rebuild(built, checkout);
            this.rebuilds.set(built.folder, rebuilt);
            if (await rebuilt) continue;
            const reason = `${shownPath(built.folder)} changed, but tsc could not rebuild it as it was, so both sides ran on today's build`;
            unchecked.push({ kind: "built packages", reason });
        }
        return unchecked;
    }

    private async runStack(
        checkout: Checkout,
        { target, file, isTraced }: Request,
        unchecked: Unchecked[],
    ): Promise<Earlier> {
        const copy = { root: checkout.root, original: checkout.workingRoot };
        const project = this.projects.get(file) ?? { ...loadProject(checkout.pathOf(file)), copy };
        this.projects.set(file, project);
        if (project.name !== target.project.name)
            return {
                kind: "absent",
                reason: `there the project is named ${project.name}, which to Pulumi is another one`,
            };

        const earlierStacks = stackNames(project);
        const isNewFile = !earlierStacks.includes(target.stack) && stackNames(target.project).includes(target.stack);
        if (isNewFile && earlierStacks.length > 0)
            return { kind: "absent", reason: "there the stack has no config file" };

        const [earlierTarget] = loadTargets(project, `${target.organization}/${target.stack}`, this.runner.settings);
        if (!earlierTarget) return { kind: "absent", reason: "there the project has no program" };
        const { run, failure } = await this.runner.run(earlierTarget, checkout.environment());
        if (failure) throw failure;
        const traced = isTraced ? await this.runner.trace(run, earlierTarget, checkout.environment()) : run;
        const caveat = isNewFile ? "the earlier commit has no config file for this stack, so it may be new" : undefined;
        return { kind: "ran", run: relocated(traced, checkout), caveat, unchecked };
    }
}
