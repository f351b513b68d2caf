import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { memoize } from "../../../policies/model/collections";
import type { CannotCheck } from "../../errors";
import { DEFAULTED_KEYS_VARIABLE, UNKNOWN_TEXT_VARIABLE, USES_ESC_VARIABLE } from "../../preload/journal-entry";
import { answerWithoutState } from "./answers";
import { programFailure, requirePatches } from "./failures";
import { missingKey } from "./gaps";
import { Journal } from "./journal";
import type { Launch, Launcher } from "./launch";
import { launchNode } from "./launch-node";
import type { Project } from "./project";
import { Recording } from "./recording";
import type { Answerer, Run } from "./run";
import type { Target } from "./stack-config";

export interface DryRunOptions {
    readonly timeoutSeconds: number;
    /** Variables to add to the program's environment. Undefined removes one. */
    readonly environment?: NodeJS.ProcessEnv;
    /** Makes what answers the program from state. It is called for each attempt at running the program. */
    readonly answerer?: () => Answerer;
}

export interface DryRun {
    /** What the program declared: all of it, or as much as it had when it failed. */
    readonly run: Run;
    readonly failure?: CannotCheck;
}

// Every language's SDK words it so.
const MISSING_KEY = /missing required configuration variable '([^']+)'/i;

/** Whatever a project needs before it can run, such as a build, is done once for all its stacks and is not timed. */
const launcherFor = memoize(async (project: Project): Promise<Launcher> => {
    return project.runtime === "nodejs" ? launchNode : (await import("./languages")).prepare(project);
});

/** Says how the run failed; undefined when the program ran to its end. */
async function supervise(program: Launch, recording: Recording, timeoutSeconds: number): Promise<string | undefined> {
    const timedOut = delay(timeoutSeconds * 1000, `did not finish within ${timeoutSeconds} s (see --timeout)`, {
        ref: false,
    });
    const ended = await Promise.race([program.failure, timedOut]).catch(
        (error: unknown) => `could not start: ${(error as Error).message}`,
    );
    await program.process.stop();
    if (recording.errors.length > 0) return "failed";
    return ended ?? (recording.isFinished ? undefined : "exited before its end");
}

async function runOnce(target: Target, options: DryRunOptions): Promise<DryRun> {
    const { project } = target;
    const launch = await launcherFor(project);
    const journal = new Journal(project.folder);
    const recording = new Recording(target, journal, options.answerer?.() ?? answerWithoutState);
    const listener = createServer({ noDelay: true }).listen(0, "127.0.0.1");
    try {
        await once(listener, "listening");
        const environment = {
            ...process.env,
            ...options.environment,
            ...journal.variables,
            [USES_ESC_VARIABLE]: target.usesEnvironment ? "true" : undefined,
            [UNKNOWN_TEXT_VARIABLE]: target.unknownText,
            [DEFAULTED_KEYS_VARIABLE]: JSON.stringify(target.defaultedKeys),
        };
        const program = launch(target, `127.0.0.1:${(listener.address() as AddressInfo).port}`, environment, journal);
        // gRPC is slow to load, so it loads while the program starts.
        const monitor = import("./monitor").then(({ createMonitor }) =>
            createMonitor(recording, target, journal, program.dialect),
        );
        listener.on("connection", (socket) => void monitor.then(({ accept }) => accept(socket)));
        const failure = await supervise(program, recording, options.timeoutSeconds);
        (await monitor).close();

        requirePatches(target, program, journal, failure !== undefined);
        const run = recording.result();
        if (!failure) return { run };
        const { output } = program.process;
        // Java's SDK both prints an error and logs it.
        const logged = [...new Set(recording.errors)].filter((error) => !output.includes(error.trim()));
        return { run, failure: programFailure(target, failure, [output, ...logged].join("\n"), journal) };
    } finally {
        listener.close();
        journal.close();
    }
}

/** Runs a program against a monitor that only records. It throws only if nothing that was recorded can be trusted. */
export async function runProgram(target: Target, options: DryRunOptions): Promise<DryRun> {
    const run = await runOnce(target, options);
    // Without a preload, only running the program tells which keys it requires.
    const named = MISSING_KEY.exec(run.failure?.detail ?? "")?.[1];
    // Go names a key as the program wrote it.
    const key = named?.includes(":") === false ? `${target.project.name}:${named}` : named;
    if (key === undefined || key in target.config) return run;
    const unchecked = [...target.unchecked, missingKey(key)];
    return runProgram({ ...target, config: { ...target.config, [key]: target.unknownText }, unchecked }, options);
}
