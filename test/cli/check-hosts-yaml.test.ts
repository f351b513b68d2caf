// test/languages compares our evaluation of YAML programs with the real host's.
import { disposable, labels, SAVED_AS } from "../support/fixtures";
import { NATIVE } from "../support/tokens";

const sandbox = disposable();
const HEAD = "name: site\nruntime: yaml\n";
const hub = (properties) => `resources:\n  hub:\n    type: ${NATIVE.network}\n    properties: ${properties}\n`;
const project = (program, files) => sandbox().write({ "Pulumi.yaml": HEAD + program, ...files });
// With an empty PATH, to show that neither Pulumi nor a plugin is needed.
const OFFLINE = { env: { PATH: "" } };

test.each(Object.entries(SAVED_AS))("a finding has its resource's line in a file saved as %s", async (_, save) => {
    const box = sandbox().write({ "Pulumi.yaml": save(HEAD + hub("{ subnets: [] }")) });
    expect((await box.report(["check"], OFFLINE)).findings).toMatchObject([
        { rule: "azure-empty-subnet-list", location: { file: "Pulumi.yaml", line: 4 } },
    ]);
});

test("each stack has its own config, and a key that is missing or secret is unknown", async () => {
    const box = project(
        `config:\n  subnets: { type: array, items: { type: string } }\n${hub('{ subnets: "${subnets}" }')}`,
        {
            "Pulumi.empty.yaml": { config: { "site:subnets": [] } },
            "Pulumi.secret.yaml": { config: { "site:subnets": { secure: "AA" } } },
            "Pulumi.unset.yaml": {},
        },
    );
    const { findings, unchecked } = await box.report(["check"], OFFLINE);
    expect(findings.map(({ stack }) => stack)).toEqual(["empty"]);
    expect(unchecked).toContainEqual(
        expect.objectContaining({ reason: expect.stringContaining("site:subnets is required") }),
    );
});

test("function results and other stacks' outputs are unknown, and a package's components are listed", async () => {
    const program = `
packages: { acme: ./components/acme }
variables:
  client: { fn::azure-native:authorization:getClientConfig: {} }
${hub(`{ subnets: "\${shared.outputs.subnets}", tags: { tenant: "t-\${client.tenantId}" } }`)}
  shared: { type: pulumi:pulumi:StackReference, properties: { name: acme/shared/prod } }
  spoke: { type: acme:index:Spoke }`;
    const { status, findings, unchecked } = await project(program).report(["check"], OFFLINE);
    expect([status, findings]).toEqual([0, []]);
    expect(unchecked.map(({ reason }) => reason).join()).toMatch(
        /spoke .* is a remote component.*getClientConfig is unknown/,
    );
});

describe("with the option merge", () => {
    const runtime = { name: "yaml", options: { merge: true } };
    const merged = (files) =>
        sandbox().write({
            "Pulumi.yaml": { name: "site", runtime, main: "infra", packages: { acme: "./acme" } },
            ...files,
        });

    test("every YAML file of the folder is the program", async () => {
        const { findings, unchecked } = await merged({
            "infra/a.yaml": { resources: { spoke: { type: "acme:index:Spoke" } } },
            "infra/hub.yml": hub('{ subnets: "${none}" }'),
            "infra/values.yaml": { variables: { none: [] } },
            "infra/notes.txt": "resources: 1",
        }).report(["check"], OFFLINE);
        expect(findings).toMatchObject([{ location: { file: "infra/hub.yml", line: 2 } }]);
        expect(unchecked).toMatchObject([{ kind: "remote components" }]);
    });

    test.each([
        [{ "infra/a.yaml": hub("{}"), "infra/b.yaml": hub("{}") }, "resources.hub is in both a.yaml and b.yaml"],
        [{ "infra/a.yaml": hub("{}"), "infra/b.yaml": "# later" }, "b.yaml: it is empty"],
        [{ "infra/Main.json": {} }, "has no YAML file"],
    ])("a faulty folder names its fault: %#", async (files, cause) => {
        const { status, stderr } = await merged(files).netguard(["check"], OFFLINE);
        expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    });
});

test("a compiler's output is the program", async () => {
    const box = sandbox().write({
        "Pulumi.yaml": { name: "site", runtime: { name: "yaml", options: { compiler: "node compile.js" } } },
        "compile.js": `console.log(JSON.stringify({ resources: { [process.env.PULUMI_STACK]: { type: "${NATIVE.network}", properties: { subnets: [] } } } }))`,
    });
    expect(labels((await box.report(["check"])).findings)).toEqual(["azure-empty-subnet-list dev"]);
});

test.each([
    [hub('{ location: "${hub.name}" }'), "hub: hub depends on itself"],
    [hub('{ location: "${group.name}" }'), "hub: there is no resource, variable or config key named group"],
    [hub('{ location: "${pulumi.stack" }'), "hub: a reference lacks its closing }"],
    [hub("{ location: { fn::join: 3 } }"), "hub: fn::join: it needs a list"],
    [hub("{ location: { fn::readFile: gone.txt } }"), "hub: fn::readFile: gone.txt"],
    [`${hub("{}")}    options: { parent: hub }`, "expected a resource"],
    ["resources: { hub: { properties: {} } }", "resources.hub.type"],
])("a faulty program names its fault: %#", async (program, cause) => {
    const { status, stderr } = await project(program).netguard(["check"], OFFLINE);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
