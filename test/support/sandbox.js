const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { CLI, ROOT } = require("./tools");

/** Runs a command in a process group of its own, and kills what it leaves behind. */
async function run(command, args, { cwd, env, input = "" } = {}) {
    const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, detached: true });
    const result = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"])
        child[name].setEncoding("utf8").on("data", (text) => (result[name] += text));
    child.stdin.on("error", () => {}).end(input);
    const killGroup = () => {
        try {
            process.kill(-child.pid, "SIGKILL");
        } catch {
            // Nothing was left.
        }
    };
    process.on("exit", killGroup);
    const closed = new Promise((resolve) => child.on("close", resolve));
    const [status] = await once(child, "exit");
    killGroup();
    process.off("exit", killGroup);
    await closed;
    return { ...result, status, output: result.stdout + result.stderr };
}

/** A temporary folder to write files and run commands in. */
class Sandbox {
    dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "netguard-")));
    env = {};

    path(...names) {
        return path.join(this.dir, ...names);
    }

    /** Takes contents by file name. Anything but text and bytes is written as JSON. */
    write(files) {
        for (const [name, content] of Object.entries(files)) {
            fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
            fs.writeFileSync(
                this.path(name),
                typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
            );
        }
        return this;
    }

    read(name) {
        return fs.readFileSync(this.path(name), "utf8");
    }

    /** Lets programs here use the checkout's SDKs. */
    linkModules() {
        fs.symlinkSync(path.join(ROOT, "node_modules"), this.path("node_modules"));
        return this;
    }

    run(command, args, { cwd = ".", env, ...options } = {}) {
        return run(command, args, { ...options, cwd: path.resolve(this.dir, cwd), env: { ...this.env, ...env } });
    }

    async must(command, args, options) {
        const result = await this.run(command, args, options);
        if (result.status !== 0)
            throw new Error(
                `${command} ${args.join(" ")} exited with ${result.status}:\n${result.output.slice(-4000)}`,
            );
        return result;
    }

    netguard(args, options) {
        return this.run(process.execPath, [CLI, ...args], options);
    }

    /** The JSON report, with the exit status. */
    async report(args, options) {
        const { status, stdout, stderr } = await this.netguard(
            [args[0], "--format", "json", ...args.slice(1)],
            options,
        );
        if (!stdout) throw new Error(`netguard exited with ${status}:\n${stderr}`);
        return { status, stderr, ...JSON.parse(stdout) };
    }

    remove() {
        fs.rmSync(this.dir, { recursive: true, force: true });
    }
}

module.exports = { Sandbox };
