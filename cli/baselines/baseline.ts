import type { Unchecked } from "../../policies/model/unchecked";
import type { Config } from "../config/config";
import type { CannotCheck } from "../errors";
import type { Report, ReportedFinding } from "../report";
import { review, type Reading } from "../review";
import type { Project } from "../sources/program/project";
import type { Target } from "../sources/program/stack-config";

/** One stack's program beside its baseline. */
export interface Comparison {
    readonly reading: Reading;
    /** The stack as it was. Absent when that is not known. */
    readonly earlier?: () => Reading;
    /** What stopped part of the check. The reading holds the rest. */
    readonly failures: readonly CannotCheck[];
}

/** What `check` compares programs with: a commit, or saved state. */
export interface Baseline {
    /** Runs one stack's program. Throws CannotCheck if nothing of it can be judged. */
    compare(target: Target, config: Config): Promise<Comparison>;
    /** The stacks that it knows a project to have, whether or not they have a config file. */
    deployedStacks(project: Project): Promise<readonly string[]>;
    /** What it could not compare, apart from single stacks. Asked after all comparisons. */
    unchecked(): Unchecked[];
}

export const NOTHING_DEPLOYED: Reading = { checked: [], resources: [], unchecked: [] };

/** Whether the commit or the build would be stopped. That is worth more runs of the program, to be sure. */
export const blocks = ({ reading }: Comparison, config: Config): boolean =>
    review(reading, config).findings.some(({ level }) => level === "mandatory");

/** Reviews the program, and says of each finding whether the baseline lacks it. */
export function judge({ reading, earlier }: Comparison, config: Config): Report {
    const report = review(reading, config);
    if (!earlier || report.findings.length + report.waived.length === 0) return report;
    const { findings, waived } = review(earlier(), config);
    const oldIds = new Set([...findings, ...waived].map(({ id }) => id));
    const dated = <T extends ReportedFinding>(finding: T): T => ({
        ...finding,
        isNew: finding.isChange || !oldIds.has(finding.id),
    });
    return { ...report, findings: report.findings.map(dated), waived: report.waived.map(dated) };
}
