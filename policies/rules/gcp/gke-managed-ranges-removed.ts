import { defineRule, doubts } from "../../model/rule";
import { listOf, nameOf } from "../../model/text";
import { declaredRanges, rangeClaims } from "../../providers/gke-ranges";
import { GCP } from "../../providers/tokens";

export default defineRule({
    name: "gke-managed-ranges-removed",
    description: "A subnetwork's own list of secondary ranges removes the ranges that GKE creates on it.",
    level: "advisory",
    severity: "high",
    tags: ["gcp", "gke", "perpetual-diff"],
    remediation:
        "Add `secondaryIpRanges` to the subnetwork's ignoreChanges, or declare every range and use it by name.",
    types: [GCP.cluster, GCP.pool],
    *checkStack(stack) {
        for (const [subnetwork, claims] of rangeClaims(stack)) {
            if (!subnetwork) continue;
            const { list, send, names, unknownName, isAuthoritative } = declaredRanges(subnetwork);
            const unlisted = claims.filter(
                ({ action, name }) => action === "creates" && !(name?.text && names.has(name.text)),
            );
            if (list.isIgnored || unlisted.length === 0) continue;
            if (!isAuthoritative) {
                yield* doubts(subnetwork, list, send);
                continue;
            }
            // An unknown name, on either side, may be the one that is listed.
            const certain = unlisted.filter(({ name }) =>
                name?.isUnknown ? list.isUnset : !(name?.text && unknownName),
            );
            if (certain.length === 0) {
                yield { resource: subnetwork, unknown: unknownName ?? list };
                continue;
            }
            const causes = certain.map(({ resource, cause }) => `\`${cause.path}\` of ${nameOf(resource, subnetwork)}`);
            yield {
                resource: subnetwork,
                problem:
                    `${nameOf(subnetwork)} claims its whole list of secondary ranges, while GKE creates ranges on it for ${listOf(causes)}. ` +
                    "After a refresh, each update tries to remove ranges that are in use, and fails.",
                fix:
                    'add "secondaryIpRanges" to ignoreChanges, or copy the ranges that GKE created into the list. ' +
                    "Switch a cluster from blocks to range names only before it is deployed: later that replaces it.",
            };
        }
    },
});
