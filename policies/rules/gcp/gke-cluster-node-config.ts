import { defineRule, doubts } from "../../model/rule";
import { nameOf } from "../../model/text";
import { GCP } from "../../providers/tokens";

export default defineRule({
    name: "gke-cluster-node-config",
    description: "`nodeConfig` on a GKE cluster without a default pool replaces the cluster.",
    level: "mandatory",
    severity: "critical",
    tags: ["gcp", "gke", "replacement"],
    remediation: "Add `nodeConfig` to ignoreChanges, or remove it from the cluster.",
    types: [GCP.cluster],
    *checkResource(resource) {
        const nodeConfig = resource.inputs.child("nodeConfig");
        if (!nodeConfig.isSet || nodeConfig.isIgnored) return;
        const switches = resource.inputs.select("removeDefaultNodePool", "enableAutopilot");
        const cause = switches.find((field) => field.is(true));
        if (!cause) {
            yield* doubts(resource, ...switches);
            return;
        }
        yield {
            resource,
            problem:
                `${nameOf(resource)} sets \`nodeConfig\` together with \`${cause.path}\`, so there is no default pool for it to describe. ` +
                "GKE reports nothing or another pool's settings there, and the difference can replace the cluster on every update.",
            fix:
                'add "nodeConfig" to ignoreChanges if the cluster needs it while it is created, or else remove the property. ' +
                "Neither changes a deployed cluster.",
        };
    },
});
