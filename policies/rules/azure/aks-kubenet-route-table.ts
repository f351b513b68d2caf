import { append } from "../../model/collections";
import type { Resource } from "../../model/resource";
import { defineRule, doubts } from "../../model/rule";
import { namesOf } from "../../model/text";
import { AKS_CLUSTERS, aksClusters } from "../../providers/clusters";
import { labelOf, networksOf, type Subnet } from "../../providers/networks";
import { isNative } from "../../providers/tokens";

const PLUGIN = "networkProfile.networkPlugin";

export default defineRule({
    name: "aks-kubenet-route-table",
    description: "An update of a kubenet cluster's subnet detaches the route table that AKS put there.",
    level: "advisory",
    severity: "high",
    tags: ["azure", "aks", "outage"],
    remediation: "Declare the attached route table on the subnet, or ignore `routeTable` and refresh.",
    types: AKS_CLUSTERS,
    *checkStack(stack) {
        const exposed = new Map<Subnet, Resource[]>();
        for (const { resource: cluster, pools } of aksClusters(stack)) {
            if (!cluster) continue;
            const written = cluster.inputs.get(PLUGIN);
            yield* doubts(cluster, written);
            // AKS's default plugin has changed over time, so only the deployed cluster can say what it is.
            const plugin = written.isUnset ? cluster.outputs?.get(PLUGIN) : written;
            if (plugin?.text?.toLowerCase() !== "kubenet") continue;

            for (const { resource, nodeSubnet } of pools) {
                const subnets = networksOf(stack).subnetsAt(resource, nodeSubnet);
                if (subnets.length === 0) yield* doubts(resource, nodeSubnet);
                for (const subnet of subnets) {
                    const table = subnet.inputs.child("routeTable");
                    if (isNative(subnet.resource.type) && table.isUnset && !table.isIgnored)
                        append(exposed, subnet, cluster);
                }
            }
        }
        for (const [subnet, clusters] of exposed) {
            yield {
                resource: subnet.resource,
                problem:
                    `${labelOf(subnet)} neither declares nor ignores \`routeTable\`, and kubenet (${namesOf(clusters, subnet.resource)}) ` +
                    "attaches one to it. The subnet's next update detaches that table, and pods on different nodes lose each other.",
                fix:
                    "on a deployed cluster, set `routeTable.id` to the table that is attached now; or add " +
                    `"${subnet.inputs.child("routeTable").path}" to ignoreChanges and run \`pulumi refresh\` before the next update. ` +
                    "For a new cluster, attach a RouteTable of your own and leave its `routes` unset.",
            };
        }
    },
});
