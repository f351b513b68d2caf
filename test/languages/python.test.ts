import fs from "node:fs";
import path from "node:path";
import { disposable, labels } from "../support/fixtures";
import { describeIncidents, expectDerivedName, findingOf, mandatory, reasons } from "./incidents";
import { LanguageProject } from "./project";
import { pythonEnvironment, pythonTool } from "./toolchains";

const MAIN = "__main__.py";
const NODE_CONFIG = "gke-cluster-node-config";
const python = disposable(() => new LanguageProject("python"));
const program = (...lines) => python().write({ [MAIN]: ["import pulumi", ...lines].join("\n") });

// Needs no provider SDK.
const SUBNET = `pulumi.CustomResource("gcp:compute/subnetwork:Subnetwork", "nodes", {"network": "vpc", "ipCidrRange": RANGE})`;
const hub = (subnets) =>
    `pulumi.CustomResource("azure-native:network:VirtualNetwork", "hub", {"subnets": ${subnets}}, pulumi.ResourceOptions(ignore_changes=["subnets"]))`;

describeIncidents("python", MAIN, "hub = ");

describe.each(["newest", "oldest"])("on the %s SDK", (sdk) => {
    test("unknowns flow through, and no callback runs on one", async () => {
        const project = python().usePython(sdk).use("unknowns");
        project.write({
            "Pulumi.dev.yaml": { config: { "site:login": { secure: "AA" }, "site:port": { secure: "BB" } } },
        });
        const report = await project.check();

        expect([report.status, labels(report.findings)]).toEqual([1, [`${NODE_CONFIG} gke`]]);
        expect(findingOf(report, NODE_CONFIG).location).toMatchObject({ line: project.lineOf(MAIN, ".Cluster(") });
        expect(report.checked).toMatchObject([{ resources: 4 }]);
        const skipped = report.unchecked.filter(({ reason }) => reason.includes("callback did not run"));
        const first = project.lineOf(MAIN, ".apply(never)");
        expect(skipped.map(({ location }) => location.line).sort()).toEqual([first, first + 1, first + 2, first + 3]);
        expect(reasons(report)).toMatch(/site:team is required/);
        expect(JSON.stringify(report)).not.toContain("04da6b54");
    });
});

test("a resource that comes after a guess is blocked only if the guess cannot have shaped it", async () => {
    const zones = 'zones = pulumi.Config().require_object("zones")';
    const guessed = await program(zones, hub('[{"name": z} for z in zones if z == "a"]')).check();
    expect([guessed.status, labels(guessed.findings)]).toEqual([0, ["azure-ignored-children-resent hub"]]);
    expect((await program(hub("[]"), zones, "len(zones)").check()).status).toBe(1);
});

test("JSON that is unknown can be parsed, and a loop that empties it ends", async () => {
    const project = program(
        "import json",
        'peers = json.loads(pulumi.Config().require("peers"))["names"]',
        'while peers: pulumi.CustomResource("gcp:compute/network:Network", "to-" + peers.pop())',
    );
    expect(await project.check()).toMatchObject({ status: 0, checked: [{ resources: 1 }] });
});

test("a name that is hashed from a function's result is unknown", async () => {
    await expectDerivedName(
        program(
            "import hashlib, pulumi_azure_native.authorization as authorization",
            'name = hashlib.md5(f"{authorization.get_client_config().subscription_id}".encode()).hexdigest()',
            'pulumi.CustomResource("azure-native:network:VirtualNetwork", "hub", {"resourceGroupName": "g", "virtualNetworkName": name})',
        ),
    );
});

test("base64 that holds an unknown decodes to one", async () => {
    const project = program(
        "import base64",
        'secret = pulumi.Config().require("key")',
        'for encoded in (secret.encode(), f"{secret}=="): base64.b64decode(encoded).decode()',
    );
    expect((await project.check()).status).toBe(0);
});

test("an optional key under ESC is listed", async () => {
    const project = program('pulumi.Config().get("layout")').write({ "Pulumi.dev.yaml": "environment: [shared]" });
    expect(reasons(await project.check())).toContain("site:layout was read as unset");
});

test("a failure on an unknown names it, and shows the program's own traceback", async () => {
    const project = program("import ipaddress", hub("[]"), 'ipaddress.ip_network(pulumi.Config().require("cidr"))');
    const report = await project.check();
    expect([report.status, labels(report.findings)]).toEqual([2, ["azure-ignored-children-resent hub"]]);
    expect(report.stderr).toMatch(/the config key site:cidr[^]*__main__\.py", line 4[^]*ValueError/);
    expect(report.stderr).not.toMatch(/runpy|python-preload|04da6b54/);
});

test("a provider's modules work however they are imported", async () => {
    const report = await program(
        "from pulumi_gcp.compute.network import Network",
        "from pulumi_gcp import compute",
        "assert compute.Network is Network and isinstance(compute.get_zones(), compute.GetZonesResult)",
        "assert compute.SSLPolicyArgs and compute.outputs.SubnetworkLogConfig and not hasattr(compute, 'Nothing')",
        "from pulumi_gcp.container import *",
        "NodePool('pool', cluster='gke')",
    ).check();
    expect([report.status, report.checked]).toMatchObject([0, [{ resources: 1 }]]);
});

test("the newest SDK's calls are served", async () => {
    const report = await program(
        "import pulumi_gcp as gcp",
        'existing = gcp.compute.Network.get("existing", "vpc-1")',
        "existing.id.apply(lambda name: gcp.compute.Network(name))",
        'pulumi.runtime.exists_resource(None, "gcp:compute/network:Network", "x", {}, pulumi.ResourceOptions()).apply(lambda _: 1 / 0)',
        'pulumi.ComponentResource("site:index:Net", "net", None, pulumi.ResourceOptions(state_migrations=[lambda _: None]))',
    ).record();
    expect(report.resources.map(({ urn }) => urn.split("::").at(-1))).toContain("vpc-1");
    expect(reasons(report)).toMatch(/state migrations of net/);
    expect(reasons(report)).toMatch(/callback did not run/);
});

test("the type checker does not run, and `main` may name a file", async () => {
    const runtime = { name: "python", options: { virtualenv: pythonEnvironment("newest"), typechecker: "pyright" } };
    const project = python().write({
        "Pulumi.yaml": { name: "site", runtime, main: "infra/app.py" },
        "infra/app.py": `import pulumi\n${hub("[]")}`,
    });
    expect((await project.check()).findings).toMatchObject([{ location: { file: "infra/app.py", line: 2 } }]);
});

describe("an earlier commit runs on today's environment, with its own code", () => {
    const POETRY = "[tool.poetry]\npackage-mode = false\n";
    const TOOLCHAINS = {
        async venv(project) {
            await project
                .runtime("python", { virtualenv: "venv" })
                .must("python3", ["-m", "venv", "--without-pip", "venv"]);
            return project.path("venv");
        },
        async uv(project) {
            await project.runtime("python", { toolchain: "uv" }).must(pythonTool("uv"), ["venv", "--offline"]);
            return project.path(".venv");
        },
        async poetry(project) {
            project.runtime("python", { toolchain: "poetry" }).write({ "pyproject.toml": POETRY });
            fs.symlinkSync(pythonTool("poetry"), project.path(".engine/bin/poetry"));
            // Outside the project, under a name made from its path, as by default.
            project.env.POETRY_VIRTUALENVS_PATH = project.path(".engine/poetry");
            await project.must("poetry", ["env", "use", "python3"]);
            return (await project.must("poetry", ["env", "info", "--path"])).stdout.trim();
        },
    };
    const sitePackages = (environment) =>
        path.join(environment, "lib", fs.readdirSync(path.join(environment, "lib"))[0], "site-packages");

    test.each(Object.keys(TOOLCHAINS))("with %s", async (toolchain) => {
        const project = program("from ranges import RANGE", SUBNET).write({
            "lib/ranges.py": 'RANGE = "10.20.0.0/20"',
        });
        const environment = await TOOLCHAINS[toolchain](project);
        // As an editable install does it.
        const installed = [sitePackages(pythonEnvironment("newest")), project.path("lib")];
        fs.writeFileSync(path.join(sitePackages(environment), "site.pth"), installed.join("\n"));
        await project.commit();

        project.replace("lib/ranges.py", "10.20", "10.30");
        expect(mandatory(await project.check("--since", "HEAD"))).toEqual(["network-replacement nodes"]);
    });
});
