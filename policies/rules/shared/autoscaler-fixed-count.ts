import { defineRule, doubts } from "../../model/rule";
import { formatPath, WILDCARD } from "../../model/property-path";
import { poolsOf } from "../../providers/clusters";
import { labelOf } from "../../providers/networks";
import { isGcp, isNative, typesOf } from "../../providers/tokens";

export default defineRule({
    name: "autoscaler-fixed-count",
    description: "A fixed node count on an autoscaled pool undoes the autoscaler's work.",
    level: "advisory",
    severity: "medium",
    tags: ["azure", "gcp", "aks", "gke", "perpetual-diff"],
    remediation: "Add the count to ignoreChanges. On azure-native, also refresh before each update.",
    types: typesOf("cluster", "pool"),
    *checkResource(resource) {
        for (const pool of poolsOf(resource)) {
            const { count, autoscaling } = pool;
            if (count.isUnset || count.isIgnored || autoscaling.isUnset) continue;
            const optOuts = [pool.inputs, resource.inputs].map((inputs) => inputs.child("ignoreNodeCountChanges"));
            if (optOuts.some((field) => field.is(true))) continue;
            // GKE takes a block of settings, and AKS a switch.
            const scales = isGcp(resource.type) ? autoscaling.isSet : autoscaling.is(true);
            if (!scales || !count.isSet || optOuts.some(({ isUnknown }) => isUnknown)) {
                yield* doubts(resource, autoscaling, ...optOuts);
                continue;
            }
            const entry = formatPath(
                count.segments.map((segment) => (typeof segment === "number" ? WILDCARD : segment)),
            );
            const refresh = isNative(resource.type)
                ? ", and refresh before each update, since azure-native resends the stored count"
                : "";
            yield {
                resource,
                problem:
                    `${labelOf(pool)} is autoscaled and also fixes \`${String(count.segments.at(-1))}\`. Once the autoscaler has ` +
                    "moved it, a refresh shows a diff and the update resizes the pool, which can evict running pods.",
                fix: `add "${entry}" to ignoreChanges${refresh}.`,
            };
        }
    },
});
