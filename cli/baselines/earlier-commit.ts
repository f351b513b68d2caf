// One repository's base commit: finds a stack in it, by a quick way or by a sure one.
import { statSync } from "node:fs";
import path from "node:path";
import { memoize, sole } from "../../policies/model/collections";
import { PROJECT_FILES } from "../io/paths";
import type { BaseCommit } from "../sources/git/base-commit";
import { changesSince, type Changes } from "../sources/git/changes";
import { Checkout } from "../sources/git/checkout";
import { textIn, type Repository } from "../sources/git/repository";
import { usageIn } from "../sources/git/usage";
import type { Project } from "../sources/program/project";
import type { Target } from "../sources/program/stack-config";
import { stackNames } from "../sources/program/stack-files";
import { EarlierPrograms, type Earlier, type Request, type Runner } from "./earlier-programs";
import { ProjectNeeds } from "./project-needs";
import { CacheEntry } from "./run-cache";

/** They differ between two runs of one command or hook, and programs have no use for them. */
const VOLATILE_VARIABLES = /^(?:_|SHLVL|OLDPWD|GIT_(?:INDEX_FILE|REFLOG_ACTION|AUTHOR_DATE|COMMITTER_DATE))$/;

/** Writing this many files takes about a fifth of the time that a program does. */
const MANY_FILES = 1000;

const projectNameIn = (text: string | undefined): string | undefined =>
    /(?:^name|"name")\s*:\s*["']?([\w.-]+)/m.exec(text ?? "")?.[1];

export class EarlierCommit {
    readonly changes: Changes;
    /** The project files of the commit that today's projects have moved from. */
    readonly movedProjects = new Set<string>();
    private usedPart?: EarlierPrograms;
    private whole?: EarlierPrograms;
    private wholeWithUntracked?: EarlierPrograms;

    /** `projectFolders` are those of all the projects that will be asked about. */
    constructor(
        private readonly repository: Repository,
        readonly base: BaseCommit,
        private readonly projectFolders: readonly string[],
        private readonly runner: Runner,
    ) {
        this.changes = changesSince(repository.root, base.id);
    }

    /** Whether the working tree is the commit, so that today's run is also the earlier one. */
    isUnchanged({ file }: Project): boolean {
        const { changed, untracked, committed } = this.changes;
        return changed.length === 0 && untracked.length === 0 && committed.has(file);
    }

    readonly needsOf = memoize((project: Project) => new ProjectNeeds(project, this.repository, this.changes));

    /**
     * From the cache, or in a large repository from only the files that the projects seem to use.
     * Either can miss something that the program reads, so no finding may rest on a result that is not sure.
     */
    async runQuickly(target: Target): Promise<{ earlier: Earlier; isSure: boolean }> {
        const request = this.requestFor(target);
        const cached = request && this.cacheEntry(request).read();
        if (cached) return { earlier: cached, isSure: false };
        if (request && this.filesInUse(this.changes)) {
            this.usedPart ??= this.programsIn(this.filesInUse(this.changes));
            const earlier = await this.runAndKeep(this.usedPart, request);
            if (earlier.kind === "ran") return { earlier, isSure: false };
        }
        return { earlier: await this.runSurely(target), isSure: true };
    }

    async runSurely(target: Target, { isTraced = false } = {}): Promise<Earlier> {
        const found = this.requestFor(target);
        if (!found) return { kind: "absent", reason: "there the project does not exist" };
        const request = { ...found, isTraced };
        const earlier = await this.runAndKeep((this.whole ??= this.programsIn()), request);
        // An untracked file is usually part of the change, but it may be one that the program has always needed.
        const untracked = earlier.kind === "failed" ? request.needs.untracked() : [];
        if (untracked.length === 0) return earlier;
        return (this.wholeWithUntracked ??= this.programsIn()).run({ ...request, untracked });
    }

    private async runAndKeep(programs: EarlierPrograms, request: Request): Promise<Earlier> {
        const earlier = await programs.run(request);
        if (earlier.kind === "ran" && !request.isTraced) this.cacheEntry(request).write(earlier);
        return earlier;
    }

    private programsIn(only?: readonly string[]): EarlierPrograms {
        return new EarlierPrograms(Checkout.of(this.base.id, this.changes, only), this.runner);
    }

    /** Undefined unless leaving out the rest saves much. What the earlier program alone used has changed since. */
    private readonly filesInUse = memoize(({ committed, changed }: Changes): string[] | undefined => {
        if (committed.size < MANY_FILES) return undefined;
        const near = new Set([...usageIn(this.repository).filesNear(this.projectFolders), ...changed]);
        const files = [...near].filter((file) => committed.has(file));
        return committed.size - files.length < MANY_FILES ? undefined : files;
    });

    private requestFor(target: Target): Request | undefined {
        const file = this.earlierFileOf(target.project);
        return file === undefined ? undefined : { target, file, needs: this.needsOf(target.project) };
    }

    /** The project's file in the commit: in the same folder, or else the one deleted since that has its name. */
    private readonly earlierFileOf = memoize((project: Project): string | undefined => {
        const { committed, deleted } = this.changes;
        const inPlace = PROJECT_FILES.map((name) => path.join(project.folder, name)).find((file) =>
            committed.has(file),
        );
        if (inPlace) return inPlace;
        const namesakes = deleted
            .filter((file) => PROJECT_FILES.includes(path.basename(file)))
            .filter((file) => projectNameIn(textIn(this.repository, this.base.id, file)) === project.name);
        const moved = sole(namesakes);
        if (moved) this.movedProjects.add(moved);
        return moved;
    });

    private cacheEntry({ target: { project, organization, stack }, needs }: Request): CacheEntry<Earlier> {
        return new CacheEntry({
            netguard: [__filename, statSync(__filename).mtimeMs, process.version],
            day: new Date().toDateString(),
            commit: [this.base.id, this.changes.submodules],
            target: [project.file, project.name, stackNames(project), organization, stack, this.runner.settings],
            files: needs.state,
            variables: Object.entries(process.env)
                .filter(([name]) => !VOLATILE_VARIABLES.test(name))
                .sort(),
        });
    }
}
