// Text that a program makes from an unknown can look known. No block may rest on it.
import { disposable, labels, nodeProject, stackExport, state } from "../support/fixtures";
import { Repository } from "../support/repository";
import { NATIVE } from "../support/tokens";

const repository = disposable(() => new Repository());
const PRELUDE = `
    require("fs").appendFileSync(require("path").join(process.env.RUNS, "runs"), "x");
    const account = new pulumi.Config().require("account");
    const hash = (text) => require("crypto").createHash("md5").update(text).digest("hex").slice(0, 6);`;
const hub = (name, rest = "") => `vnet("hub", { resourceGroupName: "g", virtualNetworkName: ${name}, ${rest} });`;
const stored = (name) => state(NATIVE.network, name, { resourceGroupName: "g", virtualNetworkName: "hub-3fa9c1" });

function project(body, config = { "site:account": { secure: "AA" } }) {
    const box = repository().init("runs");
    box.env.RUNS = box.dir;
    return box.write({ ...nodeProject(PRELUDE + body), "Pulumi.dev.yaml": { config } });
}

const againstState = (box, name = "hub") =>
    box.write({ "state.json": stackExport(stored(name)) }).report(["check", "--state", "state.json"]);
const reasons = ({ unchecked }) => unchecked.map(({ reason }) => reason).join("\n");

test.each([
    ["a hash", '"hub-" + hash(account)'],
    ["an encoding", 'new TextEncoder().encode(account).join("")'],
    ["its start", 'require("lodash").take(account, 4).join("")'],
    ["its end", 'require("lodash").takeRight(account, 4).join("")'],
    ["a library's casing", 'require("lodash").kebabCase(account)'],
    ["a secret within an object", 'hash(new pulumi.Config().require("login"))'],
    ["a missing key", 'hash(new pulumi.Config().require("absent"))'],
    ["a function's result", 'pulumi.runtime.invoke("a:b:getClientConfig", {}).then(({ id }) => hash(`${id}`))'],
])("a name made from %s is unknown", async (_, name) => {
    const config = { "site:account": { secure: "AA" }, "site:login": { password: { secure: "AA" } } };
    const report = await againstState(project(hub(name), config));
    expect([report.status, report.findings]).toEqual([0, []]);
    expect(reasons(report)).toMatch(/hub may be replaced/);
});

test("the rest of that resource is still judged", async () => {
    const report = await againstState(project(hub("hash(account)", "subnets: []")));
    expect([report.status, labels(report.findings)]).toEqual([1, ["azure-empty-subnet-list hub"]]);
});

test("a resource that is declared by such a name is not taken for a new one", async () => {
    const report = await againstState(
        project('vnet("hub-" + hash(account), { resourceGroupName: "g" });'),
        "hub-3fa9c1",
    );
    expect(report).toMatchObject({
        status: 0,
        findings: [{ rule: "network-replacement", message: expect.stringContaining("depends on an unknown") }],
    });
});

test("two names from two secrets are not taken for one", async () => {
    const other = hub('hash(new pulumi.Config().require("other"))').replace('"hub"', '"other"');
    expect(await project(hub("hash(account)") + other).report(["check"])).toMatchObject({ status: 0, findings: [] });
});

test("a name that varies by itself still blocks", async () => {
    const report = await againstState(project(hub('"hub-" + Math.random()')));
    expect([report.status, labels(report.findings)]).toEqual([1, ["network-replacement hub"]]);
});

test.each([
    ["nothing blocks", hub('"hub-3fa9c1"'), undefined, 1],
    ["it used no unknown", hub('"other"'), { "site:account": "known" }, 1],
    ["nothing is derived", hub('"other"'), undefined, 2],
])("the program runs no more than it must when %s", async (_, body, config, runs) => {
    const box = project(body, config);
    await againstState(box);
    expect(box.read("runs")).toHaveLength(runs);
});

describe("against a commit", () => {
    const edited = (before, after) =>
        project(before)
            .commit()
            .write(nodeProject(PRELUDE + after))
            .report(["check", "--since", "HEAD"]);

    test.each([
        ["pinned to a literal", '"3fa9c1"'],
        ["derived in another way", "hash(account).slice(1)"],
    ])("a name that is now %s is listed", async (_, name) => {
        const report = await edited(hub("hash(account)"), hub(name));
        expect([report.status, report.findings]).toEqual([0, []]);
        expect(reasons(report)).toMatch(/hub may be replaced/);
    });

    test("another input of that resource still blocks", async () => {
        const report = await edited(hub("hash(account)"), hub("hash(account)").replace('"g"', '"other"'));
        expect([report.status, labels(report.findings)]).toEqual([1, ["network-replacement hub"]]);
        expect(report.findings[0].message).not.toContain("virtualNetworkName");
    });
});
