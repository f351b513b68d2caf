import fs from "node:fs";
import { disposable, labels } from "../support/fixtures";
import { find } from "../support/tools";
import { expectAgreement } from "./agreement";
import { describeIncidents, expectDerivedName, findingOf, reasons } from "./incidents";
import { LanguageProject } from "./project";

const MAIN = "main.go";
const go = disposable(() => new LanguageProject("go"));

/** A program that needs no provider SDK, and so links quickly. */
const program = (body, imports = "") => `package main
import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
${imports}
func main() { pulumi.Run(func(ctx *pulumi.Context) error { ${body} }) }`;

const LIBRARY = `package hub
import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
func New(ctx *pulumi.Context) error {
    return newVirtualNetwork(ctx)
}
func newVirtualNetwork(ctx *pulumi.Context) error {
    return ctx.RegisterResource("azure-native:network:VirtualNetwork", "hub", pulumi.Map{"subnets": pulumi.Array{}}, &pulumi.CustomResourceState{})
}`;
const SUBNET = `return ctx.RegisterResource("gcp:compute/subnetwork:Subnetwork", "nodes", pulumi.Map{}, &pulumi.CustomResourceState{})`;

/** Notes each build from now on, after running `first`. Gives whether each had trimmed SDKs. */
function watchBuilds(project, first = "true") {
    const script = `[ "$1" = build ] && echo "$*" >> "${project.path(".engine/builds")}" && ${first}`;
    project.write({ ".engine/bin/go": `#!/bin/sh\n${script}\nexec "${find("go")}" "$@"` });
    fs.chmodSync(project.path(".engine/bin/go"), 0o755);
    const lines = () => project.read(".engine/builds").trim().split("\n");
    return () => lines().map((line) => (line.includes("-overlay=") ? "trimmed" : "whole"));
}

describeIncidents("go", MAIN, "hub, err :=");

test("unknowns flow through, and what Go cannot tell is listed", async () => {
    const project = go()
        .use("unknowns")
        .write({ "Pulumi.dev.yaml": { config: { "site:port": { secure: "AA" } } } });
    const report = await project.check();
    expect(labels(report.findings)).toEqual(["gke-cluster-node-config gke"]);
    expect(findingOf(report, "gke-cluster-node-config").location.line).toBe(project.lineOf(MAIN, "NewCluster"));
    const callback = report.unchecked.find(({ reason }) => reason.includes("callback may not have run"));
    expect(callback.location.line).toBe(project.lineOf(MAIN, "ApplyT"));
    expect(reasons(report)).toMatch(/plain result from gcp:compute\/getZones/);
    expect(reasons(report)).not.toMatch(/plain result from gcp:compute\/getSubnetwork/);
    expect(reasons(report)).toMatch(/site:port, so one was made up/);
    expect(reasons(report)).toMatch(/site:team is required/);
});

test("all stacks share one build, which is not timed and replaces a stale binary", async () => {
    const project = go().runtime("go", { binary: "./stale" });
    project.write({
        [MAIN]: program("return hub.New(ctx)", 'import "example.com/incidents/hub"'),
        "hub/hub.go": LIBRARY,
        "Pulumi.dev.yaml": {},
        "Pulumi.prod.yaml": {},
        stale: "#!/bin/sh\nexit 1",
    });
    fs.chmodSync(project.path("stale"), 0o755);
    const builds = watchBuilds(project, "sleep 6");

    const report = await project.report(["check", "--timeout", "5"]);
    const place = { location: { file: "hub/hub.go", line: 4 } };
    expect(report.findings).toMatchObject([
        { stack: "dev", ...place },
        { stack: "prod", ...place },
    ]);
    expect(builds()).toHaveLength(1);
});

test("a resource that is gone blocks, unless a callback may have declared it", async () => {
    const project = go().write({ [MAIN]: program(SUBNET) });
    await project.commit();
    const levelsWith = async (body) =>
        (await project.write({ [MAIN]: program(body) }).check("--since", "HEAD")).findings.map(({ level }) => level);
    expect(await levelsWith("return nil")).toEqual(["mandatory"]);
    expect(await levelsWith(`pulumi.All().ApplyT(func([]any) int { return 0 }); return nil`)).toEqual(["advisory"]);
});

test.each([
    ["a secret", 'text := config.Require(ctx, "account")', "github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"],
    [
        "a plain result",
        "found, _ := compute.LookupNetwork(ctx, &compute.LookupNetworkArgs{}); text := found.SelfLink",
        "github.com/pulumi/pulumi-gcp/sdk/v9/go/gcp/compute",
    ],
])("a name that is cut from %s is unknown", async (_, read, needed) => {
    const inputs = 'pulumi.ToMap(map[string]any{"resourceGroupName": "g", "virtualNetworkName": text[len(text)-4:]})';
    const hub = `ctx.RegisterResource("azure-native:network:VirtualNetwork", "hub", ${inputs}, &pulumi.CustomResourceState{})`;
    await expectDerivedName(go().write({ [MAIN]: program(`${read}; return ${hub}`, `import "${needed}"`) }));
});

test("a missing module is named in Go's own words", async () => {
    const { status, stderr } = await go()
        .use("fixed")
        .write({ "more.go": 'package main\nimport _ "example.com/missing"' })
        .netguard(["check"]);
    expect([status, stderr]).toEqual([
        2,
        expect.stringContaining("no required module provides package example.com/missing"),
    ]);
});

test("a program that does not build shows the compiler's lines", async () => {
    const { status, stderr } = await go()
        .write({ [MAIN]: program("return missing") })
        .netguard(["check"]);
    expect([status, stderr]).toEqual([
        2,
        expect.stringMatching(/does not build\n[^]* \| \.\/main\.go:4:\d+: undefined: missing/),
    ]);
});

describe("trimmed SDKs", () => {
    const generatedSdk = (extra) => ({
        "sdk/init.go": "// Code generated by a test DO NOT EDIT.\r\npackage sdk\r\n",
        "sdk/provider.go": `// Code generated by a test DO NOT EDIT.\npackage sdk\n${extra}\n`,
        "sdk/written.go": "package sdk\nfunc Name() string { return prefix() }",
        [MAIN]: program(SUBNET.replace('"nodes"', "sdk.Name()"), 'import "example.com/incidents/sdk"'),
    });
    const names = ({ resources }) => resources.map(({ urn }) => urn.split("::").at(-1));

    test("record what a preview does, whatever the program reaches by reflection", async () => {
        const project = go().use("trimming");
        await project.init();
        const builds = watchBuilds(project);
        const hub = (await expectAgreement(project)).find(({ urn }) => urn.endsWith("::hub"));
        expect(hub.inputs.addressSpace).toEqual({ addressPrefixes: ["10.9.0.0/16"] });
        // The first is the preview's.
        expect(builds()).toEqual(["whole", "trimmed"]);
    });

    test.each([
        ["a module", ["version"]],
        ["a workspace", ["work", "init", "."]],
        ["a vendor folder", ["mod", "vendor"]],
    ])("build in %s, and leave it as it was", async (_, setUp) => {
        const project = go().use("fixed");
        await project.must("go", setUp);
        const snapshot = () => [fs.readdirSync(project.dir), project.read("go.mod"), project.read("go.sum")];
        const before = snapshot();
        const builds = watchBuilds(project);
        expect((await project.check()).checked).toMatchObject([{ resources: 9 }]);
        expect([builds(), snapshot()]).toEqual([["trimmed"], before]);
    });

    test("keep what a written file of the SDK uses, and nothing else", async () => {
        const project = go().write(
            generatedSdk('func prefix() string { return "a" }\nfunc Unused() { doesNotCompile }'),
        );
        expect(names(await project.record())).toContain("a");
    });

    test("are left whole if most of one is needed", async () => {
        const chain = Array.from(
            { length: 5001 },
            (_, index) => `const c${index} = ${index ? `c${index - 1}` : '"a"'}`,
        );
        const unused = 'var unused = os.WriteFile("linked", nil, 0o600)';
        const code = ['import "os"', "func prefix() string { return c5000 }", ...chain, unused];
        const project = go().write(generatedSdk(code.join("\n")));
        expect(names(await project.record())).toContain("a");
        expect(fs.existsSync(project.path("linked"))).toBe(true);
    });

    test("give way to the whole ones if they do not build", async () => {
        const project = go().write(
            generatedSdk("func prefix() string { return text[:1] }\nvar text = `b\nfunc Unused`"),
        );
        const builds = watchBuilds(project);
        expect(names(await project.record())).toContain("b");
        expect(builds()).toEqual(["trimmed", "whole"]);
    });
});
