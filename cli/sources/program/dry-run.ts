import { setTimeout as delay } from "node:timers/promises";
import { UNKNOWN } from "../../../policies/model/values";
import { CannotCheck } from "../../errors";
import { relativeTo } from "../../io/paths";
import type { Reading } from "../../review";
import { launchNode } from "./launch-node";
import { serveMonitor } from "./monitor";
import { Recording } from "./recording";
import type { Target } from "./stack-config";

// Every language's SDK words it so.
const MISSING_KEY = /[Mm]issing required configuration variable '([^']+)'/;

async function runOnce(target: Target, timeoutSeconds: number): Promise<Reading> {
    const { project, stack } = target;
    const isNode = project.runtime === "nodejs";
    const launch = isNode ? launchNode : (await import("./launch-host")).launchHost;
    const recording = new Recording(target);
    const monitor = await serveMonitor(recording, project.folder);
    try {
        const program = launch(target, monitor.address);
        const timedOut = delay(timeoutSeconds * 1000, `did not finish within ${timeoutSeconds} s (see --timeout)`, {
            ref: false,
        });
        const ended = await Promise.race([program.failure, timedOut]).catch(
            (error: unknown) => `could not start: ${(error as Error).message}`,
        );
        await program.process.stop();

        const failure =
            recording.errors.length > 0
                ? "failed"
                : (ended ?? (recording.isFinished ? undefined : "exited before its end"));
        if (!failure) return recording.reading(!isNode);
        const subject = `${relativeTo(process.cwd(), project.file)}, stack ${stack}`;
        throw new CannotCheck(
            `${subject}: the program ${failure}`,
            [program.process.output, ...new Set(recording.errors)].join("\n"),
        );
    } finally {
        monitor.close();
    }
}

/** Runs a program against a monitor that only records. */
export async function dryRun(target: Target, timeoutSeconds: number): Promise<Reading> {
    try {
        return await runOnce(target, timeoutSeconds);
    } catch (error) {
        // Only running the program tells which keys it expects from ESC.
        const key =
            target.usesEnvironment && error instanceof CannotCheck ? MISSING_KEY.exec(error.detail)?.[1] : undefined;
        if (key === undefined || key in target.config) throw error;
        return dryRun({ ...target, config: { ...target.config, [key]: UNKNOWN } }, timeoutSeconds);
    }
}
