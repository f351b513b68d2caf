import { parseCidr } from "../../../model/cidr";
import type { Field } from "../../../model/field";
import type { Resource } from "../../../model/resource";
import { doubts, type Verdicts } from "../../../model/rule";
import { nameOf } from "../../../model/text";
import { CLUSTER_RANGES, NETWORKS } from "../../../providers/network-table";
import { subnetsOf } from "../../../providers/networks";
import { GCP, isGcp } from "../../../providers/tokens";

const MASK_ONLY = /^\/(?:\d|[1-9]\d|1[01]\d|12[0-8])$/;
const IPV4_MASK_ONLY = /^\/(?:[12]?\d|3[0-2])$/;

/** Whether Google picks the addresses, given only a size. */
function isSizeOnly({ type, inputs }: Resource, field: Field, text: string): boolean {
    if (type !== GCP.subnet) return isGcp(type) && IPV4_MASK_ONLY.test(text);
    const range = field.segments.slice(0, -1).reduce((holder, key) => holder.child(key), inputs);
    return MASK_ONLY.test(text) && range.select("reservedInternalRange", "ipCollection").length > 0;
}

export function* malformedRanges(resource: Resource): Verdicts {
    const space = NETWORKS[resource.type]?.space;
    const clusterRanges = CLUSTER_RANGES[resource.type];
    const fields = clusterRanges
        ? resource.inputs.select(...clusterRanges)
        : [...(space ? resource.inputs.get(space).each() : []), ...subnetsOf(resource).flatMap(({ ranges }) => ranges)];

    for (const field of fields) {
        if (field.isIgnored) continue;
        yield* doubts(resource, field);
        if (field.text === undefined) continue;
        const cidr = parseCidr(field.text);
        if (!cidr && !isSizeOnly(resource, field, field.text)) {
            yield {
                resource,
                problem: `\`${field.path}\` of ${nameOf(resource)} is not a CIDR block. The preview passes and the update fails.`,
                fix: "write an address, a slash and a prefix length, with no spaces or leading zeros.",
            };
        } else if (cidr?.hasHostBits && !clusterRanges && !isGcp(resource.type)) {
            yield {
                resource,
                problem:
                    `\`${field.path}\` of ${nameOf(resource)} does not start at a boundary of its prefix length. ` +
                    "The preview passes and Azure rejects the update with InvalidCIDRNotation.",
                fix: "write the first address of the block, or lengthen the prefix.",
            };
        }
    }
}
