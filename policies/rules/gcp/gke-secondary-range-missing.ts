import type { Field } from "../../model/field";
import { defineRule, doubts } from "../../model/rule";
import { nameOf } from "../../model/text";
import { declaredRanges, rangeClaims, type RangeClaim } from "../../providers/gke-ranges";
import { GCP } from "../../providers/tokens";

const createdNames = (claims: readonly RangeClaim[]): Field[] =>
    claims.flatMap(({ action, name }) => (action !== "uses" && name ? name : []));

/** Ranges that exist although the subnetwork's list lacks them. */
function unlisted(names: readonly Field[]) {
    return { names: new Set(names.map(({ text }) => text)), hasUnknown: names.some(({ isUnknown }) => isUnknown) };
}

export default defineRule({
    name: "gke-secondary-range-missing",
    description: "A GKE cluster or pool names a secondary range that its subnetwork lacks.",
    level: "mandatory",
    severity: "high",
    tags: ["gcp", "gke", "failure"],
    remediation:
        "Add the range to the subnetwork. Correct the name instead only on a cluster or pool that is not yet deployed.",
    types: [GCP.cluster, GCP.pool],
    *checkStack(stack) {
        const unplaced = rangeClaims(stack).get(undefined) ?? [];
        for (const { resource, action, subnetReference } of unplaced) {
            if (action === "uses" && subnetReference.isUnknown) yield { resource, unknown: subnetReference };
        }
        // What is created on a subnetwork that cannot be told may be on any.
        const anywhere = unlisted(createdNames(unplaced));
        for (const [subnetwork, claims] of rangeClaims(stack)) {
            if (!subnetwork) continue;
            const { list, names, unknownName, isAuthoritative } = declaredRanges(subnetwork);
            if (list.isIgnored || (list.length === undefined && !list.isUnknown)) continue;
            // An empty list without the send flag leaves the deployed ranges in place.
            const kept = isAuthoritative ? [] : (subnetwork.outputs?.select("secondaryIpRanges[*].rangeName") ?? []);
            const here = unlisted([...createdNames(claims), ...kept]);

            for (const { resource, action, cause } of claims) {
                if (action !== "uses") continue;
                yield* doubts(resource, cause);
                if (cause.text === undefined || cause.isIgnored) continue;
                if ([names, here.names, anywhere.names].some((known) => known.has(cause.text))) continue;
                if (unknownName) yield* doubts(subnetwork, unknownName);
                else if (here.hasUnknown || anywhere.hasUnknown) yield { resource, unknown: cause };
                else {
                    const subnet = nameOf(subnetwork, resource);
                    yield {
                        resource,
                        problem:
                            `\`${cause.path}\` of ${nameOf(resource)} names a range that is not in \`secondaryIpRanges\` of ${subnet}. ` +
                            "The preview passes and the update fails.",
                        fix:
                            `add the range to ${subnet}, or correct the name. On a deployed cluster or pool, ` +
                            "use the name that it was created with: any other replaces it.",
                    };
                }
            }
        }
    },
});
