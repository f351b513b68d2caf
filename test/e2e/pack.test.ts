import fs from "node:fs";
import path from "node:path";
import { disposable } from "../support/fixtures";
import { INCIDENTS, replay } from "../support/incidents";
import { ROOT } from "../support/tools";
import { Workspace } from "../support/workspace";

const workspace = disposable(() => new Workspace().linkModules());
const labels = ({ violations }) => violations.map(({ level, rule, name }) => `${level} ${rule} ${name}`).sort();
const hub = (inputs, options = {}) => `
    const hub = new network.VirtualNetwork("hub", ${JSON.stringify({ resourceGroupName: "g", ...inputs })}, ${JSON.stringify(options)});
    new network.Subnet("app", { resourceGroupName: "g", virtualNetworkName: hub.name });`;

async function started(program) {
    const made = workspace().program(program);
    await made.init();
    return made;
}

test.each(INCIDENTS)("$folder is reported when broken and passes when fixed", async (incident) => {
    expect(await replay(incident)).toMatchObject({ isAsExpected: true });
});

test.each(fs.readdirSync(path.join(ROOT, "examples/layouts")))(
    "the %s layout has no finding, new or deployed",
    async (layout) => {
        const stack = workspace()
            .copy(path.join(ROOT, "examples/layouts", layout))
            .write({ "Pulumi.dev.yaml": { config: { "gcp:project": "example" } } });
        stack.env.PULUMI_NODEJS_TRANSPILE_ONLY = "true";
        await stack.init();
        expect(await stack.guarded(["up", "--yes"])).toMatchObject({ status: 0, violations: [] });
        for (const args of [["check"], ["plan"], ["audit", "backend"]])
            expect(await stack.report(args)).toMatchObject({ status: 0, findings: [] });
    },
);

test("a stored list is caught before the provider's update, even with --skip-preview", async () => {
    const stack = await started(hub({ subnets: [], tags: { v: "1" } }));
    await stack.deploy();
    const updates = () => stack.providerCalls().filter(({ method }) => method === "update");

    stack.program(hub({ tags: { v: "2" } }, { ignoreChanges: ["subnets"] }));
    const blocked = await stack.guarded(["up", "--yes", "--skip-preview"]);
    expect(blocked.status).not.toBe(0);
    expect(labels(blocked)).toEqual(["mandatory azure-ignored-children-resent hub"]);
    expect(updates()).toEqual([]);

    // The harm is real: without the pack, the list that the program no longer gives is sent.
    await stack.deploy();
    expect(updates().at(-1).inputs.subnets).toEqual([]);

    expect(await stack.program(hub({ tags: { v: "3" } })).guarded(["up", "--yes"])).toMatchObject({
        status: 0,
        violations: [],
    });
    expect(updates().at(-1).inputs).not.toHaveProperty("subnets");
});

test("a stack rule stops `up` in its preview, and under --skip-preview reports only afterwards", async () => {
    const stack = await started(hub({ subnets: [{ name: "web" }] }));
    const expected = ["mandatory azure-inline-and-standalone-children hub"];
    expect(labels(await stack.guarded(["up", "--yes"]))).toEqual(expected);
    expect(stack.providerCalls()).toEqual([]);
    expect(labels(await stack.guarded(["up", "--yes", "--skip-preview"]))).toEqual(expected);
    expect(stack.providerCalls()).toHaveLength(2);

    const target = "urn:pulumi:dev::site::azure-native:network:VirtualNetwork::hub";
    expect(labels(await stack.guarded(["preview", "--target", target]))).toEqual(expected);
});

test("a stack rule works with every other rule off", async () => {
    const stack = await started(hub({ subnets: [] }));
    const result = await stack.guarded(["preview"], {
        config: { all: "disabled", "azure-inline-and-standalone-children": "advisory" },
    });
    expect([result.status, labels(result)]).toEqual([0, ["advisory azure-inline-and-standalone-children hub"]]);
});

test("level remediate drops the empty list before it is sent, unless it is waived", async () => {
    const stack = await started(
        `for (const name of ["hub", "waived"]) new network.VirtualNetwork(name, { resourceGroupName: "g", subnets: [] });`,
    );
    const config = {
        "azure-empty-subnet-list": { enforcementLevel: "remediate", waivers: [{ urn: "*::waived", reason: "meant" }] },
    };
    expect(await stack.guarded(["up", "--yes"], { config })).toMatchObject({ status: 0, violations: [] });
    expect(Object.fromEntries(stack.providerCalls().map(({ name, inputs }) => [name, inputs.subnets]))).toEqual({
        hub: undefined,
        waived: [],
    });
});

test("reads and odd values neither count nor crash", async () => {
    const stack = await started(`
        const read = network.VirtualNetwork.get("read", "/subscriptions/s/resourceGroups/g/providers/Microsoft.Network/virtualNetworks/read");
        new network.Subnet("app", { resourceGroupName: "g", virtualNetworkName: read.name, serviceEndpoints: 7, tags: null });
        new pulumi.CustomResource("azure-native:storage:Blob", "init", { source: new pulumi.asset.StringAsset("") });`);
    stack.cloud({ read: { name: "read", subnets: [] } });
    expect(await stack.guarded(["preview"])).toMatchObject({ status: 0, violations: [] });
});

test("the engine enforces the options' schemas", async () => {
    const stack = await started("");
    const { status, output } = await stack.guarded(["preview"], {
        config: {
            "azure-standalone-children-unprotected": { allVersions: "yes" },
            "azure-empty-subnet-list": { waivers: [{ urn: "*" }] },
            "gcp-project-number": { waivers: [{ urn: "*", reason: "r", expires: "2027-02-30" }] },
            "gcp-unstable-reference": { waivers: [{ urn: "*", reason: "r", expiry: "2027-02-01" }] },
        },
    });
    expect(status).not.toBe(0);
    for (const cause of ["allVersions", "reason is required", "waivers.0.expires", "expiry is not allowed"])
        expect(output).toContain(cause);
});

test.each([
    ["advisory", []],
    ["default", []],
    ["strict", ["mandatory azure-standalone-children-unprotected hub"]],
])("the engine takes the shipped %s config", async (name, expected) => {
    const config = fs.readFileSync(path.join(ROOT, `configs/${name}.json`), "utf8");
    const result = await (await started(hub({}))).guarded(["preview"], { config });
    expect([result.status !== 0, labels(result)]).toEqual([expected.length > 0, expected]);
});
