import { spawn, spawnSync, type ChildProcessByStdio } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";

const OUTPUT_KEPT = 20_000;
const running = new Set<ProcessTree>();
let isCleanupInstalled = false;

function installCleanup(): void {
    if (isCleanupInstalled) return;
    isCleanupInstalled = true;
    process.on("exit", () => {
        for (const tree of running) tree.kill();
    });
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(2));
}

/** A process together with whatever it starts, none of which outlives the command. */
export class ProcessTree {
    /** The end of its standard output and error. */
    output = "";
    /** Says how it ended; undefined for exit code 0. Rejects if it could not start. */
    readonly failure: Promise<string | undefined>;
    readonly child: ChildProcessByStdio<null, Readable, Readable>;
    private readonly closed: Promise<unknown>;

    constructor(command: string, args: readonly string[], cwd: string, env: NodeJS.ProcessEnv) {
        installCleanup();
        this.child = spawn(command, args, {
            cwd,
            env,
            stdio: ["ignore", "pipe", "pipe"],
            detached: process.platform !== "win32",
        });
        running.add(this);
        for (const stream of [this.child.stdout, this.child.stderr]) {
            stream
                .setEncoding("utf8")
                .on("data", (text: string) => (this.output = (this.output + text).slice(-OUTPUT_KEPT)));
        }
        this.closed = new Promise((resolve) => this.child.on("close", resolve));
        this.failure = once(this.child, "exit").then(([code, signal]) =>
            code === 0 ? undefined : signal ? `was ended by ${String(signal)}` : `exited with code ${String(code)}`,
        );
    }

    kill(): void {
        const { pid } = this.child;
        if (!running.delete(this) || pid === undefined) return;
        try {
            if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
            else process.kill(-pid, "SIGKILL");
        } catch {
            // The whole group has ended already.
        }
    }

    /** Kills what is left, and collects the last of the output. */
    async stop(): Promise<void> {
        this.kill();
        // A daemon that left the group could hold the pipes open for ever.
        await Promise.race([this.closed, delay(1000, undefined, { ref: false })]);
        this.child.stdout.destroy();
        this.child.stderr.destroy();
    }
}
