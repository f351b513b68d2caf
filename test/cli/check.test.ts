import fs from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { UNKNOWN } from "../../policies/model/values";
import { disposable, labels, levels, linesOf, nodeProject, SAVED_AS, stackExport, state } from "../support/fixtures";
import {
    behavesOnModernPrograms,
    behavesOnRealPrograms,
    givesSourceLines,
    runsEsModules,
} from "../support/real-programs";
import { ROOT } from "../support/tools";

const sandbox = disposable();
const project = (files) => sandbox().linkModules().write(files);
// With an empty PATH, to show that no Pulumi CLI is needed.
const check = (files, ...args) => project(files).report(["check", ...args], { env: { PATH: "" } });
const BROKEN = 'vnet("hub", { subnets: [] });';

behavesOnRealPrograms(check);
behavesOnModernPrograms(check);
givesSourceLines(check);
runsEsModules(check, ["--import tsx"]);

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

test("under ESC, a key that is unset or has only its default is a guess", async () => {
    const program = `const config = new pulumi.Config();
        vnet("certain", { subnets: [], location: config.require("zone"), tags: config.getObject("tags") });
        vnet("defaulted", { subnets: config.requireObject("subnets") });
        vnet("unset", { subnets: config.getObject("layout") ?? [] });`;
    const report = await check({
        ...nodeProject(program, { config: { subnets: [] } }),
        "Pulumi.dev.yaml": "environment: [shared/net]\nconfig: { tags: { team: net } }",
    });
    expect(levels(report.findings)).toEqual({ certain: "mandatory", defaulted: "advisory", unset: "advisory" });
    expect([linesOf(report, "missing config keys"), linesOf(report, "optional config keys")]).toEqual([[3], [4, 5]]);
});

test("--set reaches the program, and its value is not printed", async () => {
    const program = 'new pulumi.Config().requireNumber("token");';
    const { status, output } = await project(nodeProject(program)).netguard(["check", "--set", "token=hunter2"]);
    expect(status).toBe(2);
    expect(output).toContain("'site:token' value '[--set value]' is not a valid number");
    expect(output).not.toContain("hunter2");
});

test("a provider's aliases tell that a resource with a new token is the old one", async () => {
    const inputs = { resourceGroupName: "rg", virtualNetworkName: "hub" };
    const program = `new (require("@pulumi/azure-native/network/subnet").Subnet)("web", ${JSON.stringify(inputs)});`;
    const report = await check(
        {
            ...nodeProject(program),
            "state.json": stackExport(state("azure-native:network/v20230201:Subnet", "web", inputs, { id: "web" })),
        },
        "--state",
        "state.json",
    );
    expect(report).toMatchObject({ status: 0, findings: [], checked: [{ resources: 1 }] });
});

describe("an SDK that cannot be patched is exit 2", () => {
    /** Copies the SDK's code. What it imports is still found in the checkout. */
    function copySdk(box, folder) {
        const filter = (file) => !/(?:\.map|\.d\.ts|vendor)$/.test(file);
        fs.cpSync(path.join(ROOT, "node_modules/@pulumi/pulumi"), box.path(folder), { recursive: true, filter });
    }

    test("a file has moved", async () => {
        const box = project(nodeProject(BROKEN, { folder: "app" }));
        const sdk = "app/node_modules/@pulumi/pulumi";
        copySdk(box, sdk);
        fs.renameSync(box.path(sdk, "stackReference.js"), box.path(sdk, "moved.js"));
        box.write({ [`${sdk}/index.js`]: box.read(`${sdk}/index.js`).replace("./stackReference", "./moved") });
        expect(await box.netguard(["check"])).toMatchObject({
            status: 2,
            stderr: expect.stringContaining('could not patch "stack references"'),
        });
    });

    test("the program brings its own", async () => {
        const box = project(
            nodeProject(`new (require("./node_modules/bundled").CustomResource)("a:b:C", "c", {});`, { folder: "app" }),
        );
        copySdk(box, "app/node_modules/bundled");
        expect(await box.netguard(["check"])).toMatchObject({
            status: 2,
            stderr: expect.stringContaining("such as a bundled one"),
        });
    });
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
        ['pulumi.log.error("refused");', "refused"],
        ["process.reallyExit(0);", "exited before its end"],
        ['vnet("a", { tags: new Promise(() => {}) });', "the program"],
        [
            'new pulumi.ComponentResource("a:b:C", "c"); new pulumi.ComponentResource("a:b:C", "c");',
            "Duplicate resource URN",
        ],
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

    test("the error of an ES module has the line as it is written", async () => {
        const { status, stderr } = await project({
            "Pulumi.yaml": {
                name: "site",
                runtime: { name: "nodejs", options: { nodeargs: "--import tsx" } },
                main: "index.ts",
            },
            "package.json": { type: "module" },
            "index.ts": 'type Erased = 1;\nif (process.pid > 0 && process.title !== "")\n    throw new Error("boom");',
        }).netguard(["check"]);
        expect([status, stderr]).toEqual([2, expect.stringMatching(/boom\n.*index\.ts:3\n/)]);
    });

    test("a failure on a stand-in names it, and what was declared is still judged", async () => {
        const report = await check(nodeProject(`${BROKEN} new URL(new pulumi.Config().require("endpoint"));`));
        expect(report).toMatchObject({
            status: 2,
            findings: [{ rule: "azure-empty-subnet-list", level: "mandatory" }],
        });
        expect(report.stderr).toContain("a value that check cannot know: the config key site:endpoint");
        expect(report.stderr).not.toContain(UNKNOWN);
    });

    test("a plain method, which only a provider can answer, is not blamed on the provider alone", async () => {
        const sdksError = 'Plain resource method "acme:index:Login/provider" incorrectly returned an unknown value.';
        const { status, stderr } = await project(nodeProject(`throw new Error('${sdksError}');`)).netguard(["check"]);
        expect([status, stderr]).toEqual([2, expect.stringMatching(/acme:index:Login\/provider, .*use netguard plan/)]);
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
