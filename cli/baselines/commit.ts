import path from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Limit } from "p-limit";
import { display } from "../../policies/model/text";
import type { Unchecked } from "../../policies/model/unchecked";
import type { Config } from "../config/config";
import { CannotCheck } from "../errors";
import type { CheckFlags } from "../flags";
import { findIn, isWithin, PROJECT_FILES, shownPath } from "../io/paths";
import { findBase } from "../sources/git/base-commit";
import { repositoryAt, type Repository } from "../sources/git/repository";
import { traceUnknowns } from "../sources/program/derived-values";
import { runProgram, type DryRun } from "../sources/program/dry-run";
import type { FoundProjects } from "../sources/program/find-projects";
import { readingOf } from "../sources/program/reading";
import type { Run } from "../sources/program/run";
import type { Target } from "../sources/program/stack-config";
import { stackNames, stackOfFile } from "../sources/program/stack-files";
import { blocks, judge, NOTHING_DEPLOYED, type Baseline, type Comparison } from "./baseline";
import { EarlierCommit } from "./earlier-commit";
import type { Earlier, Runner } from "./earlier-programs";

const NOT_COMPARED = "comparisons with an earlier commit";

function alone({ run, failure }: DryRun, unchecked: readonly Unchecked[] = []): Comparison {
    const reading = readingOf(run);
    return {
        reading: { ...reading, unchecked: [...reading.unchecked, ...unchecked] },
        failures: failure ? [failure] : [],
    };
}

function compared(run: Run, earlier: Earlier, { base }: EarlierCommit): Comparison {
    if (earlier.kind !== "ran") {
        const { stack } = run;
        const reason = `${display(`${stack.project}/${stack.name}`)} was not compared with ${base.label}: ${earlier.reason}`;
        const comparison = alone({ run }, [{ kind: NOT_COMPARED, reason, stack }]);
        return earlier.kind === "absent" ? { ...comparison, earlier: () => NOTHING_DEPLOYED } : comparison;
    }
    const undeployed = `${base.label} may not be what is deployed (if it is, say so with --since)`;
    const reading = readingOf(run, { earlier: earlier.run, caveat: base.isDeployed ? earlier.caveat : undeployed });
    return {
        reading: { ...reading, unchecked: [...reading.unchecked, ...earlier.unchecked] },
        // Held against itself, it is worded as today's is, and has the findings that no edit brought on.
        earlier: () => readingOf(earlier.run, { earlier: earlier.run }),
        failures: [],
    };
}

/** Without `commit` there is nothing to compare with, and without `earlier` the working tree is that commit. */
interface Runs {
    readonly today: DryRun;
    readonly commit?: EarlierCommit;
    readonly earlier?: Earlier;
}

function comparisonOf({ today, commit, earlier }: Runs): Comparison {
    const { run } = today;
    return commit ? compared(run, earlier ?? { kind: "ran", run, unchecked: [] }, commit) : alone(today);
}

function showsAnythingNew(comparison: Comparison, config: Config): boolean {
    const { findings, waived } = judge(comparison, config);
    return [...findings, ...waived].some(({ isNew }) => isNew);
}

/** Compares each program with itself in an earlier commit of its repository, if it is in one. */
export class CommitBaseline implements Baseline {
    private readonly commits = new Map<Repository, EarlierCommit | undefined>();
    private readonly notes: Unchecked[] = [];
    private readonly runner: Runner;

    constructor(
        private readonly found: FoundProjects,
        private readonly flags: CheckFlags,
        limit: Limit,
    ) {
        this.runner = {
            run: (target, environment) => limit(runProgram, target, { timeoutSeconds: flags.timeout, environment }),
            trace: (run, target, environment) =>
                limit(traceUnknowns, run, target, { timeoutSeconds: flags.timeout, environment }),
            settings: flags.set,
        };
        // Git is asked first, before any program can write a file.
        for (const place of found.files.length > 0 ? found.files : found.scope) {
            try {
                this.commitAt(place);
            } catch (error) {
                // Each of that project's stacks will fail with it, and the other projects go on.
                if (found.files.length === 0 || !(error instanceof CannotCheck)) throw error;
            }
        }
    }

    deployedStacks(): Promise<string[]> {
        return Promise.resolve([]);
    }

    async compare(target: Target, config: Config): Promise<Comparison> {
        const runs = await this.runBoth(target, config);
        const { today, commit, earlier } = runs;
        const comparison = comparisonOf(runs);
        const earlierUsedStandIns = earlier?.kind === "ran" && earlier.run.usedStandIns;
        if (!(today.run.usedStandIns || earlierUsedStandIns) || !blocks(comparison, config)) return comparison;

        const [run, tracedEarlier] = await Promise.all([
            this.runner.trace(today.run, target),
            earlierUsedStandIns ? commit?.runSurely(target, { isTraced: true }) : earlier,
        ]);
        return comparisonOf({ today: { ...today, run }, commit, earlier: tracedEarlier });
    }

    unchecked(): Unchecked[] {
        const deletedProjects = [...this.commits.values()].flatMap((commit) =>
            commit ? this.deletedProjects(commit) : [],
        );
        return [...new Map([...this.notes, ...deletedProjects].map((note) => [note.reason, note])).values()];
    }

    private async runBoth(target: Target, config: Config): Promise<Runs> {
        const { project } = target;
        const commit = this.commitAt(project.file);
        const running = this.runner.run(target);
        if (!commit) return { today: await running };

        // Today's program starts first, so that preparing the earlier one costs it no time.
        const pending = commit.isUnchanged(project) ? undefined : setImmediate().then(() => commit.runQuickly(target));
        const [today, quick] = await Promise.all([running, pending]);
        if (today.failure) return { today };
        if (!quick) return { today, commit };
        if (quick.earlier.kind === "ran") this.notes.push(...commit.needsOf(project).unchecked(commit.base.label));
        this.notes.push(...this.deletedStacks(target, commit));

        const isEnough = quick.isSure || !showsAnythingNew(compared(today.run, quick.earlier, commit), config);
        return { today, commit, earlier: isEnough ? quick.earlier : await commit.runSurely(target) };
    }

    private commitAt(place: string): EarlierCommit | undefined {
        const { since } = this.flags;
        try {
            const repository = repositoryAt(place);
            if (!repository && since !== undefined)
                throw new CannotCheck(`--since: ${shownPath(place)} is in no git repository`);
            if (repository && !this.commits.has(repository)) this.commits.set(repository, this.open(repository));
            return repository && this.commits.get(repository);
        } catch (error) {
            if (since !== undefined || !(error instanceof CannotCheck)) throw error;
            this.notes.push({ kind: NOT_COMPARED, reason: `nothing was compared, since ${error.message}` });
            return undefined;
        }
    }

    private open(repository: Repository): EarlierCommit | undefined {
        const base = findBase(repository, this.flags.since);
        const reason =
            base.kind === "commit" ? base.shortfall : "nothing was compared, since the repository has no commit yet";
        if (reason !== undefined) this.notes.push({ kind: NOT_COMPARED, reason });
        const folders = this.found.files
            .map((file) => path.dirname(file))
            .filter((folder) => isWithin(repository.root, folder));
        return base.kind === "commit" ? new EarlierCommit(repository, base, folders, this.runner) : undefined;
    }

    /** Deleting a file deletes nothing in the cloud, so these are no findings. */
    private deletedStacks({ project }: Target, { changes, base }: EarlierCommit): Unchecked[] {
        return changes.deleted.flatMap((file) => {
            const stack = stackOfFile(file);
            if (!stack || path.dirname(file) !== project.stackConfigFolder || stackNames(project).includes(stack))
                return [];
            const reason = `${shownPath(file)} was deleted since ${base.label}; whatever that stack still holds was not judged`;
            return { kind: "deleted stacks", reason };
        });
    }

    private deletedProjects({ changes, base, movedProjects }: EarlierCommit): Unchecked[] {
        const isInScope = (file: string): boolean => this.found.scope.some((place) => isWithin(place, file));
        const isReplaced = (file: string): boolean =>
            movedProjects.has(file) || findIn(path.dirname(file), PROJECT_FILES) !== undefined;
        return changes.deleted
            .filter((file) => PROJECT_FILES.includes(path.basename(file)) && isInScope(file) && !isReplaced(file))
            .map((file) => ({
                kind: "deleted projects",
                reason: `${shownPath(file)} was deleted since ${base.label}; whatever its stacks still hold was not judged`,
            }));
    }
}
