const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const { promisify } = require("node:util");
const { credentials } = require("@grpc/grpc-js");
const { AnalyzerClient } = require("@pulumi/pulumi/proto/analyzer_grpc_pb");
const proto = require("@pulumi/pulumi/proto/analyzer_pb");
const { Struct } = require("google-protobuf/google/protobuf/struct_pb");
const { Sandbox } = require("../test/support/sandbox");
const { stackOf } = require("./inputs");
const { medians, printTable, seconds } = require("./measure");

const TEMPLATE = `import * as azure from "@pulumi/azure-native";
    import * as gcp from "@pulumi/gcp";
    import { PolicyPack, validateResourceOfType } from "@pulumi/policy";
    new PolicyPack("template", { policies: [
        { name: "a", description: "a", validateResource: validateResourceOfType(azure.network.VirtualNetwork, () => {}) },
        { name: "b", description: "b", validateResource: validateResourceOfType(gcp.compute.Network, () => {}) },
    ] });`;

const describe = (message, { type, urn }, properties) =>
    message
        .setType(type)
        .setUrn(urn)
        .setProperties(Struct.fromJavaScript(properties ?? {}))
        .setOptions(new proto.AnalyzerResourceOptions());

/** The calls that the engine makes during one preview. */
async function preview(port, resources) {
    const client = new AnalyzerClient(`127.0.0.1:${port}`, credentials.createInsecure());
    const [remediate, analyze, analyzeStack] = ["remediate", "analyze", "analyzeStack"].map((method) =>
        promisify(client[method]).bind(client),
    );
    for (const resource of resources) {
        const request = describe(new proto.AnalyzeRequest(), resource, resource.inputs);
        await remediate(request);
        await analyze(request);
    }
    const states = resources.map((resource) => describe(new proto.AnalyzerResource(), resource, resource.outputs));
    const reply = await analyzeStack(new proto.AnalyzeStackRequest().setResourcesList(states));
    client.close();
    if (reply.getDiagnosticsList().length > 0) throw new Error("the benchmark's stack is not healthy");
}

async function run(cwd, compilerCache, resources = []) {
    const env = { ...process.env, TS_NODE_CACHE_DIRECTORY: compilerCache };
    const pack = spawn(process.execPath, [require.resolve("@pulumi/pulumi/cmd/run-policy-pack"), "127.0.0.1:1", "."], {
        cwd,
        env,
        stdio: ["ignore", "pipe", "inherit"],
    });
    const proc = (file) => fs.readFileSync(`/proc/${pack.pid}/${file}`, "utf8");
    const cpuSeconds = () =>
        proc("stat")
            .split(" ")
            .slice(13, 15)
            .reduce((sum, ticks) => sum + ticks / 100, 0);
    try {
        let port;
        const start = await seconds(
            async () => ([port] = await once(pack.stdout, "data", { signal: AbortSignal.timeout(120_000) })),
        );
        const before = cpuSeconds();
        await preview(Number(port), resources);
        return { start, cpu: cpuSeconds() - before, memory: /VmHWM:\s*(\d+)/.exec(proc("status"))[1] / 1024 };
    } finally {
        pack.kill();
    }
}

module.exports = async () => {
    const box = new Sandbox().linkModules().write({
        "Empty/package.json": { version: "1.0.0" },
        "Empty/index.js": 'new (require("@pulumi/policy").PolicyPack)("empty", { policies: [] });',
        "Template/package.json": { version: "1.0.0" },
        "Template/index.ts": TEMPLATE,
    });
    await box.netguard(["stage", "NetGuard"]);
    const rows = [];
    for (const name of ["Empty", "NetGuard", "Template"]) {
        const cold = await medians((index) => run(box.path(name), box.path(`cache-${name}-${index}`)), 3);
        const warm = (resources, runs) =>
            medians(() => run(box.path(name), box.path(`cache-${name}-0`), resources), runs);
        const [idle, usual, large] = [await warm([]), await warm(stackOf(500), 3), await warm(stackOf(5000), 3)];
        rows.push([name, cold.start, cold.memory, idle.start, idle.memory, usual.cpu, large.cpu, large.memory]);
    }
    box.remove();
    printTable(
        ["Pack", "Cold start, s", "MB", "Warm start, s", "MB", "CPU at 500, s", "CPU at 5,000, s", "MB at 5,000"],
        rows,
    );
};
