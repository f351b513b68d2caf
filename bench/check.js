const path = require("node:path");
const { sampleSize } = require("lodash");
const { LanguageProject } = require("../test/languages/project");
const { installAll } = require("../test/languages/toolchains");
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

const CLUSTER_FIELDS = [
    "AddonsConfig",
    "BinaryAuthorization",
    "ClusterAutoscaling",
    "DnsConfig",
    "IpAllocationPolicy",
    "LoggingConfig",
    "MaintenancePolicy",
    "MasterAuth",
    "MonitoringConfig",
    "NodeConfig",
    "PrivateClusterConfig",
    "ReleaseChannel",
];

// Pulumi caches a file's compilation, type check included, until the file changes. Go ignores a changed comment.
const TYPESCRIPT_EDIT = { file: "index.ts", line: (run) => `// edit ${run}` };
const OTHER_EDITS = [
    { name: "Python", language: "python", file: "__main__.py", line: (run) => `# edit ${run}` },
    { name: "Go", language: "go", file: "main.go", line: (run) => `var edit${run} = ${Date.now()}` },
    {
        name: "Go, naming more of the SDK",
        language: "go",
        file: "main.go",
        // At random, or Go's cache would hold the result from the last benchmark.
        line: () => `var _ = container.ClusterArgs{${sampleSize(CLUSTER_FIELDS, 3).join(": nil, ")}: nil}`,
    },
];

async function compare(name, workspace, { file, line } = TYPESCRIPT_EDIT) {
    await workspace.linkModules().init();
    workspace.env.TS_NODE_CACHE_DIRECTORY = workspace.path(".engine/compiled");
    const both = async () => ({
        check: await seconds(() => workspace.must(process.execPath, [CLI, "check"])),
        preview: await seconds(() => workspace.mustPulumi(["preview", "--policy-pack", ROOT])),
    });
    const edited = await medians(
        (run) => (workspace.write({ [file]: `${workspace.read(file)}\n${line(run)}` }), both()),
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
    installAll();
    for (const edit of OTHER_EDITS)
        rows.push(await compare(`five incidents, ${edit.name}`, new LanguageProject(edit.language).use("fixed"), edit));
    printTable(
        ["Program", "Edited: check, s", "preview, s", "Faster", "Unchanged: check, s", "preview, s", "Faster"],
        rows,
    );
};
