import fs from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { disposable, labels, NO_STACK, nodeProject, SAVED_AS } from "../support/fixtures";
import { behavesOnModernPrograms, behavesOnRealPrograms, givesSourceLines } from "../support/real-programs";
import { ROOT } from "../support/tools";

const sandbox = disposable();
const project = (files) => sandbox().linkModules().write(files);
// With an empty PATH, to show that no Pulumi CLI is needed.
const check = (files, ...args) => project(files).report(["check", ...args], { env: { PATH: "" } });
const BROKEN = 'vnet("hub", { subnets: [] });';

behavesOnRealPrograms(check);
behavesOnModernPrograms(check);
givesSourceLines(check);

test("a finding has the line of the user's TypeScript", async () => {
    const { findings } = await sandbox().report(["check", "incidents/2-ignored-subnets/broken"], {
        cwd: path.join(ROOT, "examples"),
    });
    expect(findings).toMatchObject([{ location: { file: "incidents/2-ignored-subnets/broken/index.ts", line: 4 } }]);
});

test("a default provider's finding has the line of its config", async () => {
    const files = {
        ...nodeProject('resource("gcp:compute/network:Network", "vpc");'),
        "Pulumi.dev.yaml": "config:\n  gcp:project: 482900000001\n",
    };
    expect((await check(files)).findings).toMatchObject([
        { rule: "gcp-project-number", location: { file: "Pulumi.dev.yaml", line: 2 } },
    ]);
});

describe("which stacks and projects", () => {
    const stacksOf = ({ findings }) => findings.map(({ urn }) => urn.split(/:+/)[2]);
    const twoStacks = {
        ...nodeProject(BROKEN, { stackConfigDir: "stacks" }),
        "stacks/Pulumi.a.yaml": "",
        "stacks/Pulumi.b.c.yaml": "config:",
        "stacks/Pulumi.a.deploy.yaml": "",
    };

    test("each stack with a config file", async () => expect(stacksOf(await check(twoStacks))).toEqual(["a", "b.c"]));
    test("the named stack", async () =>
        expect(stacksOf(await check(twoStacks, "--stack", "org/site/a"))).toEqual(["a"]));

    test("only the projects of the given files, each once", async () => {
        const counting = `require("node:fs").appendFileSync("runs", "x"); ${BROKEN}`;
        const box = project({
            ...nodeProject(counting, { folder: "a" }),
            ...nodeProject(counting, { folder: "b" }),
            "a/lib/x.js": "",
            "README.md": "",
        });
        const report = await box.report(["check", "a/index.js", "a/lib/x.js", "README.md"]);
        expect(report).toMatchObject({ status: 1, unchecked: [{ kind: "files outside any project" }] });
        expect([box.read("a/runs"), fs.existsSync(box.path("b/runs"))]).toEqual(["x", false]);
        expect((await box.netguard(["check", "README.md"])).status).toBe(0);
        expect((await box.report(["check"])).findings).toHaveLength(2);
    });

    test("a folder with no project, or a missing path, is exit 2", async () => {
        for (const given of [".", "gone.ts"]) expect((await sandbox().netguard(["check", given])).status).toBe(2);
    });
});

test("keys that an ESC environment may give are unknown", async () => {
    const program = `const config = new pulumi.Config(); subnet("a", { addressPrefix: config.requireObject("net").range, zone: config.require("zone") }); ${BROKEN}`;
    const report = await check({ ...nodeProject(program), "Pulumi.dev.yaml": "environment: [shared/net]" });
    expect(labels(report.findings)).toEqual(["azure-empty-subnet-list hub"]);
    expect(report.unchecked.map(({ kind }) => kind)).toEqual(["ESC environments", "unknown or secret values"]);
});

test.each(Object.entries(SAVED_AS))("project files saved as %s read like clean ones", async (_, save) => {
    const report = await check({
        ...nodeProject('vnet(new pulumi.Config().require("name"), { subnets: [] });'),
        "Pulumi.yaml": save("name: site\nruntime: nodejs\n"),
        "Pulumi.dev.yaml": save("config:\n  site:name: hub\n"),
    });
    expect(labels(report.findings)).toEqual(["azure-empty-subnet-list hub"]);
});

describe("a program that does not finish is exit 2", () => {
    test.each([
        ['throw new Error("boom\\n::error::x");', "Error: boom"],
        ["this is not JavaScript", "SyntaxError"],
        ['new pulumi.Config().require("absent");', "Missing required configuration variable 'site:absent'"],
        ['pulumi.log.error("refused");', "refused"],
        ["process.reallyExit(0);", "exited before its end"],
        ['vnet("a", { tags: new Promise(() => {}) });', "the program"],
        ['vnet("a"); vnet("a");', "Duplicate resource URN"],
        ['vnet("a", {}, { transforms: [() => { throw new Error("bad transform"); }] });', "bad transform"],
    ])("%s", async (program, cause) => {
        const { status, stdout, stderr } = await project(nodeProject(program)).netguard(["check"]);
        expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
        expect(stderr).toContain(cause);
        expect(stderr).not.toMatch(/^\s*::/m);
    });

    test("bad YAML, without quoting it", async () => {
        const { status, stderr } = await project({
            ...nodeProject(""),
            "Pulumi.dev.yaml": 'config:\n  site:key: "hunter2',
        }).netguard(["check"]);
        expect([status, /Pulumi.dev.yaml: it is not valid YAML/.test(stderr), stderr.includes("hunter2")]).toEqual([
            2,
            true,
            false,
        ]);
    });

    test("one failure among several projects keeps the others' findings", async () => {
        const report = await check({
            ...nodeProject("throw 1;", { folder: "a" }),
            ...nodeProject(BROKEN, { folder: "b" }),
        });
        expect(report).toMatchObject({
            status: 2,
            findings: [{ rule: "azure-empty-subnet-list" }],
            unchecked: [{ kind: "stacks whose program failed" }],
        });
    });

    // A killed process that nobody has reaped yet still has an ID.
    const isRunning = async (box, pid) => /^[^Z]/.test((await box.run("ps", ["-o", "stat=", "-p", pid])).stdout.trim());
    const hanging = (last) =>
        nodeProject(`
            const child = require("node:child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 100000)"]);
            require("node:fs").writeFileSync("pids", process.pid + " " + child.pid);
            ${last}; for (;;);`);

    test.each([
        ["at the timeout", "", ["--timeout", "5"], "did not finish within 5 s"],
        ["when interrupted", 'process.kill(process.ppid, "SIGINT")', [], ""],
    ])("a hung program leaves no process %s", async (_, last, flags, cause) => {
        const box = project(hanging(last));
        expect(await box.netguard(["check", ...flags])).toMatchObject({
            status: 2,
            stderr: expect.stringContaining(cause),
        });
        await delay(200);
        for (const pid of box.read("pids").split(" ")) expect(await isRunning(box, pid)).toBe(false);
    });
});

describe("other languages", () => {
    function hosted(program, files = {}) {
        const box = project({
            ...nodeProject(NO_STACK + program, { runtime: { name: "other", options: { typescript: false } } }),
            "home/bin/.keep": "",
            ...files,
        });
        fs.symlinkSync(
            path.join(ROOT, "test/support/stand-ins/language-host.js"),
            box.path("home/bin/pulumi-language-other"),
        );
        box.env.PULUMI_HOME = box.path("home");
        return box;
    }

    test("run through their language host, with blank results and ESC keys taken for unknown", async () => {
        const program = `
            const zone = new pulumi.Config().require("zone");
            pulumi.runtime.invoke("gcp:index:get", {}).then(() => subnet("a", { addressPrefix: "None/24", zone })); ${BROKEN}`;
        const report = await hosted(program, { "Pulumi.dev.yaml": "environment: [shared/net]" }).report(["check"]);
        expect(labels(report.findings)).toEqual(["azure-empty-subnet-list hub"]);
    });

    test("fail with their own error", async () => {
        expect(await hosted('throw new Error("boom");').netguard(["check"])).toMatchObject({
            status: 2,
            stderr: expect.stringContaining("boom"),
        });
    });

    test("need that host", async () => {
        const { status, stderr } = await project(nodeProject("", { runtime: "cobol" })).netguard(["check"]);
        expect([status, stderr]).toEqual([2, expect.stringContaining("pulumi-language-cobol was not found")]);
    });
});
