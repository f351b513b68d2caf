import { labels, nodeProject } from "./fixtures";

/** What `check` must do on every version of the Node.js SDK. `check(files)` gives the JSON report. */
export function behavesOnRealPrograms(check) {
    test("config arrives as Pulumi gives it, and secrets are unknown", async () => {
        const program = `
            const assert = require("node:assert");
            const config = new pulumi.Config();
            assert.deepEqual(config.requireObject("net"), { ranges: ["10.0.0.0/8"], on: true });
            assert.deepEqual(["release", "size", "tier"].map((key) => config.require(key)), ["1.10", "3", "gold"]);
            assert.equal(new pulumi.Config("gcp").require("region"), "us-west1");
            assert.deepEqual([pulumi.getStack(), pulumi.runtime.isDryRun()], ["prod", true]);
            subnet("a", { addressPrefix: config.requireSecret("range").apply((text) => text.slice(0, 4)) });
            subnet("b", { addressPrefix: config.requireSecretObject("range").inner, count: config.requireSecretNumber("range") });
            subnet("c", { addressPrefix: config.require("range") + "/24" });
            subnet("d", { addressPrefix: config.requireObject("mixed").range });`;
        const report = await check({
            ...nodeProject(program, {
                config: { size: { type: "integer", default: 3 }, tier: "basic", "gcp:region": { value: "us-west1" } },
            }),
            "Pulumi.prod.yaml": [
                "config:",
                "  site:net: { ranges: [10.0.0.0/8], on: true }",
                "  site:release: 1.10",
                "  tier: gold",
                "  site:range: { secure: v1:hunter2 }",
                "  site:mixed: { range: { secure: v1:hunter2 } }",
            ].join("\n"),
        });
        expect(report.findings).toEqual([]);
        expect(labels(report.unchecked)).toEqual(["a", "b", "c", "d"].map((name) => `address-range-conflict ${name}`));
        expect(JSON.stringify(report)).not.toContain("hunter2");
    });

    test("functions, reads and other stacks are unknown, and the rest is still judged", async () => {
        const program = `
            module.exports = async () => {
                const zones = await pulumi.runtime.invoke("gcp:compute/getZones:getZones", {});
                const [first] = zones.names.filter(Boolean);
                subnet("f", { addressPrefix: zones.keys[0].value });
                subnet("a", { addressPrefix: zones.ranges[0].cidr.toLowerCase(), zone: first });
                subnet("b", { addressPrefix: pulumi.interpolate\`\${pulumi.output(zones).prefix}/24\` });
                const hub = new pulumi.StackReference("org/hub/prod");
                subnet("c", { addressPrefix: hub.requireOutput("range") });
                subnet("d", { addressPrefix: \`\${await hub.requireOutputValue("prefix")}/24\` });
                const read = vnet("read", { subnets: [] }, { id: "/subscriptions/one" });
                subnet("e", { virtualNetworkName: read.name });
                vnet("hub", { subnets: [], location: zones.region });
            };`;
        const report = await check(nodeProject(program));
        expect(labels(report.findings)).toEqual(["azure-empty-subnet-list hub"]);
        expect(report.unchecked.filter(({ rule }) => rule === "address-range-conflict")).toHaveLength(5);
        expect(report.unchecked).toContainEqual({
            kind: "provider functions",
            reason: expect.stringContaining("getZones"),
        });
    });

    test("components pass on their providers and protection", async () => {
        const program = `
            const old = new pulumi.ProviderResource("azure-native", "old", {}, { version: "1.104.0" });
            const parent = new pulumi.ComponentResource("site:index:Net", "net", {}, { providers: [old], protect: true });
            subnet("app", { virtualNetworkName: vnet("hub", {}, { parent }).name }, { parent });
            vnet("loose", {}, { transformations: [({ props, opts }) => ({ props: { ...props, subnets: [] }, opts })] });
            new pulumi.ComponentResource("awsx:ec2:Vpc", "remote", {}, {}, true);`;
        const report = await check({
            ...nodeProject(program),
            "netguard.json": { "network-unprotected": { stacks: ["dev"] } },
        });
        expect(labels(report.findings)).toEqual([
            "azure-empty-subnet-list loose",
            "azure-standalone-children-unprotected hub",
            "network-unprotected loose",
        ]);
        expect(report.findings[0].urn).toBe(
            "urn:pulumi:dev::site::site:index:Net$azure-native:network:VirtualNetwork::hub",
        );
        expect(report.unchecked).toMatchObject([{ kind: "remote components" }]);
    });

    test("TypeScript runs without type checks, from `main`", async () => {
        const report = await check({
            "Pulumi.yaml": { name: "site", runtime: "nodejs", main: "src/net.ts" },
            "src/net.ts": `import * as pulumi from "@pulumi/pulumi";
                const wrong: number = "text";
                new pulumi.CustomResource("azure-native:network:VirtualNetwork", "hub", { subnets: [] });`,
        });
        expect(labels(report.findings)).toEqual(["azure-empty-subnet-list hub"]);
    });

    test("a dynamic provider can still be serialised", async () => {
        const program = `
            new pulumi.dynamic.Resource({ create: async () => ({ id: "x" }) }, "dynamic", {});
            vnet("hub", { subnets: [] });`;
        expect(labels((await check(nodeProject(program))).findings)).toEqual(["azure-empty-subnet-list hub"]);
    });
}

/** What needs an SDK from 2025 or later. */
export function behavesOnModernPrograms(check) {
    test("transforms run in the engine's order: own, parent's, stack's", async () => {
        const program = `
            const append = (letter) => ({ props, opts }) => ({ props, opts: { ...opts, ignoreChanges: [(opts.ignoreChanges?.[0] ?? "") + letter] } });
            pulumi.runtime.registerResourceTransform(append("ets"));
            const parent = new pulumi.ComponentResource("site:index:Net", "net", {}, { transforms: [append("bn")] });
            vnet("hub", { subnets: [] }, { parent, transforms: [append("su")] });`;
        expect(labels((await check(nodeProject(program))).findings)).toEqual(["azure-ignored-children-resent hub"]);
    });

    test("a generated package has its plugin's version, and output functions are unknown", async () => {
        const program = `
            const messages = require("@pulumi/pulumi/proto/resource_pb");
            const request = new messages.RegisterPackageRequest().setName("azure-native").setVersion("3.2.0");
            const ref = new Promise((resolve) => pulumi.runtime.getMonitor().registerPackage(request, (_, reply) => resolve(reply.getRef())));
            const hub = new pulumi.CustomResource("azure-native_network_v20240101:network:VirtualNetwork", "hub", { name: undefined }, {}, false, ref);
            const found = pulumi.runtime.invokeOutput("azure-native:network:getSubnet", {});
            subnet("app", { virtualNetworkName: hub.name, addressPrefix: found.prefixes[0].apply((text) => text.trim()) });`;
        expect(labels((await check(nodeProject(program))).findings)).toEqual([
            "azure-standalone-children-refresh-diff hub",
        ]);
    });
}

/** What needs an SDK that sends source positions. */
export function givesSourceLines(check) {
    test.each([
        ["module", "index.js", 'import * as pulumi from "@pulumi/pulumi"'],
        ["commonjs", "index.js", 'const pulumi = require("@pulumi/pulumi")'],
        ["commonjs", "index.ts", 'import * as pulumi from "@pulumi/pulumi"'],
    ])("each finding in a %s %s has the line that declared it", async (type, name, imports) => {
        const file = `net (old)/${name}`;
        const report = await check({
            "Pulumi.yaml": { name: "site", runtime: "nodejs", main: file },
            "package.json": { type },
            [file]: `${imports};
                const TYPE = "azure-native:network:VirtualNetwork";
                class Network extends pulumi.CustomResource { constructor(name) { super(TYPE, name, { subnets: [] }); } }
                new Network("a");
                ["b"].forEach((name) => {
                    new Network(name);
                    new pulumi.CustomResource(TYPE, "c", { subnets: [] });
                });
                class Hub extends pulumi.ComponentResource {
                    async initialize() { new Network("d"); }
                }
                new Hub("site:index:Hub", "hub");`,
        });
        expect(report.findings.map(({ location }) => location)).toEqual([4, 6, 7, 10].map((line) => ({ file, line })));
    });
}
