const path = require("node:path");
const { CLI, ROOT } = require("../test/support/tools");
const { Workspace } = require("../test/support/workspace");
const { programOf } = require("./inputs");
const { medians, printTable, seconds } = require("./measure");

const EXAMPLES = [
    "incidents/2-ignored-subnets/fixed",
    "incidents/4-project-number/fixed",
    "layouts/hub-and-spoke",
    "layouts/gke-separate-pools",
];

async function compare(name, workspace) {
    await workspace.linkModules().init();
    workspace.env.TS_NODE_CACHE_DIRECTORY = workspace.path(".engine/compiled");
    const both = async () => ({
        check: await seconds(() => workspace.must(process.execPath, [CLI, "check"])),
        preview: await seconds(() => workspace.mustPulumi(["preview", "--policy-pack", ROOT])),
    });
    // Pulumi caches a file's compilation, type check included, until the file changes.
    const edited = await medians(
        (run) => (workspace.write({ "index.ts": `${workspace.read("index.ts")}\n// edit ${run}` }), both()),
        3,
    );
    const unchanged = await medians(both);
    workspace.remove();
    return [
        name,
        ...[edited, unchanged].flatMap(({ check, preview }) => [check, preview, `${(preview / check).toFixed(1)}×`]),
    ];
}

module.exports = async () => {
    const rows = [];
    for (const example of EXAMPLES)
        rows.push(await compare(example, new Workspace().copy(path.join(ROOT, "examples", example))));
    for (const size of [20, 200]) rows.push(await compare(`${size} resources`, new Workspace().write(programOf(size))));
    printTable(
        ["Program", "Edited: check, s", "preview, s", "Faster", "Unchanged: check, s", "preview, s", "Faster"],
        rows,
    );
};
