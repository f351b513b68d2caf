import { defineRule } from "../../model/rule";
import { nameOf } from "../../model/text";
import { declaredRanges } from "../../providers/gke-ranges";
import { GCP } from "../../providers/tokens";

export default defineRule({
    name: "gcp-setting-not-cleared",
    description: "Removing authorized networks, or emptying secondary ranges, changes nothing in Google Cloud.",
    level: "advisory",
    severity: "medium",
    tags: ["gcp", "gke", "silent-no-op"],
    remediation:
        "Declare what is deployed, or clear it: gcloud for authorized networks, `sendSecondaryIpRangeIfEmpty` for ranges.",
    types: [GCP.cluster, GCP.subnet],
    *checkStack(stack) {
        for (const resource of stack.ofType([GCP.cluster])) {
            const config = resource.inputs.child("masterAuthorizedNetworksConfig");
            if (!config.isUnset || config.child("cidrBlocks").isIgnored) continue;
            if (!resource.outputs?.get("masterAuthorizedNetworksConfig.cidrBlocks").length) continue;
            yield {
                resource,
                problem:
                    `${nameOf(resource)} gives no \`masterAuthorizedNetworksConfig\`, but the deployed cluster still has blocks there. ` +
                    "The provider shows no diff, and they go on limiting access to the control plane.",
                fix:
                    "to keep the blocks, list them. To lift the limit, which opens the control plane to every address, run " +
                    "`gcloud container clusters update --no-enable-master-authorized-networks`, then `pulumi refresh`. " +
                    "Do not pass an empty block: that shuts out every outside client.",
            };
        }
        for (const resource of stack.ofType([GCP.subnet])) {
            const { list, send } = declaredRanges(resource);
            if (list.length !== 0 || list.isIgnored || !(send.isUnset || send.is(false))) continue;
            if (!resource.outputs?.child("secondaryIpRanges").length) continue;
            yield {
                resource,
                problem:
                    `${nameOf(resource)} sets \`secondaryIpRanges: []\`, but the deployed subnetwork still has ranges. ` +
                    "The provider does not send an empty list, so they stay.",
                fix:
                    "to keep the ranges, remove the property. To delete them, first make sure that no GKE cluster uses one, " +
                    "then set `sendSecondaryIpRangeIfEmpty: true`.",
            };
        }
    },
});
