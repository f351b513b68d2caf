import fs from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { docBlock } from "../support/checkout";
import { disposable, emptyHub, nodeProject } from "../support/fixtures";
import { find, fromCondaForge, ROOT } from "../support/tools";

const sandbox = disposable();
const actionText = fs.readFileSync(path.join(ROOT, "action.yml"), "utf8");
const action = parse(actionText);
const step = action.runs.steps.at(-1);

test("actionlint accepts the action, its scripts and the documented workflow", async () => {
    const actionlint = find("actionlint") ?? fromCondaForge("actionlint", "actionlint", "shellcheck");
    // actionlint reads a composite action's metadata but not its steps, so those are linted as a workflow's.
    const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: "string" }]));
    const box = sandbox().write({
        ".git/HEAD": "",
        "netguard/action.yml": actionText,
        ".github/workflows/documented.yml": docBlock("ci.md", "GitHub Actions").replaceAll(
            "OWNER/REPOSITORY@TAG_OR_COMMIT",
            "./netguard",
        ),
        ".github/workflows/steps.yml": {
            on: { workflow_call: { inputs } },
            jobs: { steps: { "runs-on": "ubuntu-latest", steps: action.runs.steps } },
        },
    });
    const env = { PATH: [path.dirname(actionlint), process.env.PATH].join(path.delimiter) };
    expect(await box.run(actionlint, [], { env })).toMatchObject({ status: 0, output: "" });
});

/** Runs the action's last step as a runner would. */
function runAction(box, given) {
    const value = (expression) => {
        const [, name] = /inputs\.([\w-]+)/.exec(expression);
        return given[name] ?? action.inputs[name].default;
    };
    const env = Object.fromEntries(Object.entries(step.env).map(([name, expression]) => [name, value(expression)]));
    return box
        .write({ ".git/HEAD": "" })
        .run("bash", ["-eo", "pipefail", "-c", step.run], { env: { ...env, GITHUB_ACTION_PATH: ROOT } });
}

test("the action annotates a check from the top of the repository, and writes SARIF", async () => {
    const folder = "infra $(exit)";
    const box = sandbox().linkModules().write(nodeProject('vnet("hub", { subnets: [] });', { folder }));
    expect(await runAction(box, { path: folder })).toMatchObject({
        status: 1,
        stdout: expect.stringContaining(`::error file=${folder}/index.js,line=`),
    });
    expect(JSON.parse(box.read("netguard.sarif")).runs[0].results).toHaveLength(1);
});

test("the action judges a saved preview with a config", async () => {
    const preview = {
        steps: [{ op: "create", urn: emptyHub().urn, newState: emptyHub() }],
        changeSummary: { create: 1 },
    };
    const box = sandbox().write({ "preview.json": preview, "policy.json": { all: "advisory" }, "infra/.keep": "" });
    const inputs = { command: "plan", path: "infra", "preview-file": "preview.json", config: "policy.json" };
    expect(await runAction(box, inputs)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^::warning /) });
    expect((await runAction(box, { command: "stage" })).status).toBe(2);
});

test.each(["GitLab CI", "Azure Pipelines"])("the recipe for %s is YAML that runs check and plan", (heading) => {
    expect(JSON.stringify(parse(docBlock("ci.md", heading)))).toMatch(/netguard check.*netguard plan/);
});
