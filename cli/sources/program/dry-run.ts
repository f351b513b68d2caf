import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { UNKNOWN } from "../../../policies/model/values";
import { CannotCheck } from "../../errors";
import { relativeTo } from "../../io/paths";
import type { Reading } from "../../review";
import type { Launch } from "./launch";
import { launchNode } from "./launch-node";
import { Recording } from "./recording";
import type { Target } from "./stack-config";

// Every language's SDK words it so.
const MISSING_KEY = /[Mm]issing required configuration variable '([^']+)'/;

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

async function runOnce(target: Target, timeoutSeconds: number): Promise<Reading> {
    const { project, stack } = target;
    const isNode = project.runtime === "nodejs";
    const launch = isNode ? launchNode : (await import("./launch-host")).launchHost;
    const recording = new Recording(target);
    const listener = createServer({ noDelay: true }).listen(0, "127.0.0.1");
    try {
        await once(listener, "listening");
        const program = launch(target, `127.0.0.1:${(listener.address() as AddressInfo).port}`);
        // gRPC is slow to load, so it loads while the program starts.
        const monitor = import("./monitor").then(({ createMonitor }) => createMonitor(recording, project.folder));
        listener.on("connection", (socket) => void monitor.then(({ accept }) => accept(socket)));
        const failure = await supervise(program, recording, timeoutSeconds);
        (await monitor).close();

        if (!failure) return recording.reading(!isNode);
        const subject = `${relativeTo(process.cwd(), project.file)}, stack ${stack}`;
        throw new CannotCheck(
            `${subject}: the program ${failure}`,
            [program.process.output, ...new Set(recording.errors)].join("\n"),
        );
    } finally {
        listener.close();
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
