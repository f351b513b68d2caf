// What `check` does for other languages and that Node.js alone can show. test/languages runs the real toolchains.
import fs from "node:fs";
import path from "node:path";
import { answerWithoutState } from "../../cli/sources/program/answers";
import { resultForChains } from "../../cli/sources/program/languages/member-chains";
import { JAVA_CHAINS } from "../../cli/sources/program/languages/java";
import { Sources } from "../../cli/sources/program/languages/sources";
import { UNKNOWN } from "../../policies/model/values";
import { disposable, labels, NO_STACK, nodeProject } from "../support/fixtures";
import { ROOT } from "../support/tools";

// Jest cannot load the text decoder, which is an ES module.
jest.mock("../../cli/io/files", () => ({
    readText: (file) => jest.requireActual("node:fs").readFileSync(file, "utf8"),
}));

const sandbox = disposable();
const reasons = ({ unchecked }) => unchecked.map(({ reason }) => reason).join("\n");

/** A project with one more executable on its PATH. */
function withTool(name, script, files) {
    const box = sandbox()
        .linkModules()
        .write({ "bin/.keep": "", ...files });
    fs.symlinkSync(path.resolve(box.dir, script), box.path("bin", name));
    fs.chmodSync(box.path("bin", name), 0o755);
    box.env.PATH = [box.path("bin"), process.env.PATH].join(path.delimiter);
    return box;
}

describe("a language that only its host knows", () => {
    const HOST = path.join(ROOT, "test/support/stand-ins/language-host.js");
    const files = (program) =>
        nodeProject(NO_STACK + program, { runtime: { name: "other", options: { typescript: false } } });
    const hosted = (program) => withTool("pulumi-language-other", HOST, files(program));

    test("runs through it, and text that holds None is ordinary text", async () => {
        const program = `
            const zone = new pulumi.Config().require("zone");
            pulumi.runtime.invoke("gcp:index:get", {}).then(() => subnet("a", { addressPrefix: "None/24", zone }));`;
        const report = await hosted(program).report(["check"]);
        expect(labels(report.findings)).toEqual(["address-range-conflict a"]);
        expect(reasons(report)).toMatch(/site:zone is required/);
        expect(reasons(report)).toMatch(/does not say when it skips an apply callback/);
    });

    test("fails with its own error, without Pulumi's colour codes", async () => {
        const { status, stderr } = await hosted('pulumi.log.error("<{%fg 1%}>boom<{%reset%}>\\nagain");').netguard([
            "check",
        ]);
        expect([status, stderr]).toEqual([2, expect.stringContaining("  | boom\n  | again\n")]);
    });

    test("shows the host's error as plain lines", async () => {
        const host = `#!/usr/bin/env node
            const { LanguageRuntimeService } = require("@pulumi/pulumi/proto/language_grpc_pb");
            const grpc = require("@grpc/grpc-js");
            const server = new grpc.Server();
            server.addService(LanguageRuntimeService, { run: (_, respond) => respond(new Error("no environment\\nrun pulumi install")) });
            server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (_, port) => process.stdout.write(port + "\\r\\n"));`;
        const box = withTool("pulumi-language-other", "host.js", { ...files(""), "host.js": host });
        expect((await box.netguard(["check"])).stderr).toBe(
            "netguard: Pulumi.yaml, stack dev: the program failed\n  | no environment\n  | run pulumi install\n",
        );
    });

    test("needs that host", async () => {
        const { status, stderr } = await sandbox()
            .write(nodeProject("", { runtime: "cobol" }))
            .netguard(["check"]);
        expect([status, stderr]).toEqual([2, expect.stringContaining("pulumi-language-cobol was not found")]);
    });
});

test("C#, replayed: one build, results of the right shape, lines, and no block on what was made up", async () => {
    const box = withTool("dotnet", path.join(__dirname, "check-hosts/dotnet.js"), {
        "Pulumi.yaml": { name: "site", runtime: { name: "dotnet", options: { binary: "stale.dll" } } },
        "Program.cs": fs.readFileSync(path.join(__dirname, "check-hosts/Program.cs")),
    });
    const report = await box.report(["check"]);

    // The first run ends at the key that is missing.
    expect(box.read("commands")).toBe("build -nologo\nrun --no-build\nrun --no-build\n");
    expect(JSON.parse(box.read("answers.json"))).toMatchObject({
        hasAliases: true,
        zones: { names: [expect.stringMatching(`${UNKNOWN}.`)], unknown: UNKNOWN },
        shared: { outputs: UNKNOWN },
    });
    expect(report.findings.map(({ level, location }) => [level, location.line])).toEqual([
        ["advisory", 14],
        ["advisory", 17],
    ]);
    expect(reasons(report)).toMatch(/plain result from gcp:compute\/getZones/);
    expect(reasons(report)).not.toMatch(/plain result from azure-native/);
    expect(reasons(report)).toMatch(/site:nodes, so one was made up/);
});

describe("Java", () => {
    test("a jar that is older than its source is never run", async () => {
        const runtime = { name: "java", options: { binary: "app.jar" } };
        const box = sandbox().write({ "Pulumi.yaml": { name: "site", runtime }, "app.jar": "", "src/App.java": "" });
        fs.utimesSync(box.path("app.jar"), 0, 0);
        const { status, stderr } = await box.netguard(["check"]);
        expect([status, stderr]).toEqual([2, expect.stringMatching(/app\.jar is missing or older than .*App\.java/)]);
    });

    test("a plain result has the shape in which the program reads it", () => {
        const program = `
            var config = result.kubeconfigs().get(0).value().toLowerCase(); // result.comment()
            for (var zone : result.names()) use("// " + result.region().get());`;
        const text = "unknown";
        const sources = new Sources([sandbox().write({ "App.java": program }).path("App.java")]);
        expect(resultForChains(sources, JAVA_CHAINS, text)).toEqual({
            kubeconfigs: [{ value: text }],
            value: text,
            names: [text],
            region: text,
        });
    });
});

test("an input is not echoed if its output has another type, which a typed SDK would refuse", () => {
    const outputsOf = (type) => answerWithoutState({ type, custom: true, inputs: { priority: "1" } }).outputs;
    expect(outputsOf("azure-native:cloudngfw:LocalRule")).toEqual({});
    expect(outputsOf("azure-native:network:SecurityRule")).toEqual({ priority: "1" });
});
