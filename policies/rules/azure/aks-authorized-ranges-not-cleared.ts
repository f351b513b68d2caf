import type { Resource } from "../../model/resource";
import { defineRule, doubts } from "../../model/rule";
import { nameOf } from "../../model/text";
import { AKS_CLUSTERS } from "../../providers/clusters";
import { CLUSTERS } from "../../providers/network-table";
import { isNative } from "../../providers/tokens";

const rangesPath = ({ type }: Resource): string => CLUSTERS[type]?.authorizedRanges ?? "";

function fix(cluster: Resource): string {
    const clear = isNative(cluster.type)
        ? `set \`${rangesPath(cluster)}\` to []`
        : `run \`az aks update --api-server-authorized-ip-ranges ""\`, remove \`${rangesPath(cluster)}\`, then run \`pulumi refresh\``;
    return `to keep the ranges, list them. To clear them, ${clear}. Clearing them opens the API server to every address.`;
}

export default defineRule({
    name: "aks-authorized-ranges-not-cleared",
    description: "Emptying or removing an AKS cluster's authorized IP ranges often changes nothing in Azure.",
    level: "advisory",
    severity: "medium",
    tags: ["azure", "aks", "perpetual-diff"],
    remediation:
        "List the ranges, or clear them: [] in azure-native, `az aks update` in classic. Clearing opens the API server.",
    types: AKS_CLUSTERS,
    *checkResource(resource) {
        const ranges = resource.inputs.get(rangesPath(resource));
        if (ranges.isIgnored) return;
        yield* doubts(resource, ranges);
        const subject = `${nameOf(resource)} sets \`${ranges.path}\``;
        if (ranges.each().some((range) => range.is(""))) {
            const problem = `${subject} with an empty string. That is how the Azure CLI clears the ranges; the provider takes it for an address.`;
            yield { resource, problem, fix: fix(resource) };
        } else if (ranges.length === 0 && !isNative(resource.type)) {
            const problem = `${subject} to []. The classic provider leaves an empty list out of its request, so Azure keeps any ranges that it has.`;
            yield { resource, problem, fix: fix(resource) };
        }
    },
    *checkStack(stack) {
        for (const resource of stack.ofType(AKS_CLUSTERS)) {
            // Classic 5 and earlier also take the ranges at the top level.
            const given = [
                resource.inputs.get(rangesPath(resource)),
                resource.inputs.child("apiServerAuthorizedIpRanges"),
            ];
            if (given.some((field) => !field.isUnset || field.isIgnored)) continue;
            if (!resource.outputs?.get(rangesPath(resource)).length) continue;
            yield {
                resource,
                problem:
                    `${nameOf(resource)} gives no \`${rangesPath(resource)}\`, but the deployed cluster still has some. ` +
                    "Azure keeps ranges that a request leaves out, so they go on limiting access to the API server.",
                fix: fix(resource),
            };
        }
    },
});
