// The errors for a dry run that cannot be trusted, or that did not reach its end.
import { listOf } from "../../../policies/model/text";
import { CannotCheck } from "../../errors";
import { NODE_PRELOAD, relativeTo } from "../../io/paths";
import type { Journal } from "./journal";
import type { Launch } from "./launch";
import type { Target } from "./stack-config";

const MOST_STAND_INS_NAMED = 3;
// Anything shorter is no secret, and hiding it would garble line numbers and words.
const SHORTEST_HIDDEN_VALUE = 4;
// Every language's generated SDKs word it so, and blame the provider.
const PLAIN_METHOD = /Plain resource method ["']([\w:/.-]+)["'] incorrectly returned +an unknown/;

const subjectOf = ({ project, stack }: Target): string => `${relativeTo(process.cwd(), project.file)}, stack ${stack}`;

/** Without its patches an SDK gives wrong values for unknown ones, and any finding, or none, could follow. */
export function requirePatches(target: Target, program: Launch, journal: Journal, hasFailed: boolean): void {
    const { patches } = journal.observations();
    // A program that failed early has had no chance to report them.
    const failed = (program.requiredPatches ?? []).filter((name) => !(patches.get(name) ?? hasFailed));
    const advice = "Use netguard plan for this project";
    if (failed.length > 0) {
        const parts = listOf(failed.map((name) => `"${name}"`));
        throw new CannotCheck(
            `${subjectOf(target)}: check could not patch ${parts} in this version of the Pulumi SDK, so its result could be wrong. ${advice}, or a newer NetGuard`,
        );
    }
    if (program.announcesResources && journal.hasUnannouncedResource) {
        throw new CannotCheck(
            `${subjectOf(target)}: the program uses a copy of the Pulumi SDK that check could not patch, such as a bundled one, so its result could be wrong. ${advice}, or keep @pulumi/pulumi out of the bundle`,
        );
    }
}

const isLoaderCall = (line: string): boolean =>
    /^\s+at .*[^{]$/.test(line) && (line.includes("(node:internal/modules/") || line.includes(NODE_PRELOAD));

const withoutLoaderCalls = (output: string): string =>
    output
        .split("\n")
        .filter((line) => !isLoaderCall(line))
        .join("\n");

/** What the program may have failed on, as a sentence. */
function causeOf(output: string, journal: Journal): string {
    const method = PLAIN_METHOD.exec(output)?.[1];
    if (method)
        return `. It needs the result of ${method}, which only the provider can give; use netguard plan for this project`;
    const standIns = journal.observations().standIns.slice(0, MOST_STAND_INS_NAMED);
    return standIns.length > 0 ? `. The cause may be a value that check cannot know: ${listOf(standIns)}` : "";
}

/** `how` continues "the program", and `output` is what it printed. */
export function programFailure(target: Target, how: string, output: string, journal: Journal): CannotCheck {
    const hide = (text: string) =>
        target.givenValues
            .filter(({ length }) => length >= SHORTEST_HIDDEN_VALUE)
            .sort((a, b) => b.length - a.length)
            .reduce((shown, value) => shown.replaceAll(value, "[--set value]"), text);
    return new CannotCheck(
        `${subjectOf(target)}: the program ${hide(how + causeOf(output, journal))}`,
        hide(withoutLoaderCalls(output)),
    );
}
