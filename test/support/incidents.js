const fs = require("node:fs");
const path = require("node:path");
const { ROOT } = require("./tools");
const { Workspace } = require("./workspace");

const INCIDENTS = [
    { folder: "1-standalone-subnet", rule: "azure-standalone-children-unprotected" },
    { folder: "2-ignored-subnets", rule: "azure-ignored-children-resent" },
    { folder: "3-endpoint-order", rule: "azure-service-endpoint-order" },
    { folder: "4-project-number", rule: "gcp-unstable-reference", remains: "gcp-project-number" },
    { folder: "5-authorized-ranges", rule: "aks-authorized-ranges-not-cleared" },
];

/** Deploys the broken program, then previews it and its repair under the pack. */
async function replay({ folder, rule, remains }) {
    const example = path.join(ROOT, "examples/incidents", folder);
    const workspace = new Workspace().linkModules().copy(path.join(example, "broken"));
    // `npm run typecheck` checks the examples; doing it again in every preview would triple the time.
    workspace.env.PULUMI_NODEJS_TRANSPILE_ONLY = "true";
    try {
        const cloudFile = path.join(example, "cloud.json");
        if (fs.existsSync(cloudFile)) workspace.cloud(JSON.parse(fs.readFileSync(cloudFile, "utf8")));
        await workspace.init();
        await workspace.deploy();
        const broken = await workspace.guarded(["preview"]);
        const fixed = await workspace.copy(path.join(example, "fixed")).guarded(["preview"]);
        const isReported = broken.violations.some((violation) => violation.rule === rule);
        const isRepaired = fixed.status === 0 && fixed.violations.every((violation) => violation.rule === remains);
        return { broken, fixed, isAsExpected: isReported && isRepaired };
    } finally {
        workspace.remove();
    }
}

module.exports = { INCIDENTS, replay };
