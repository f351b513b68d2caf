import { compare } from "../../../model/collections";
import { BlockSet, overlapsWithEarlier } from "../../../model/overlaps";
import type { Verdicts } from "../../../model/rule";
import { nameOf } from "../../../model/text";
import type { Network } from "../../../providers/networks";
import { addressSpace, placeOf, subnetBlocks, type Block } from "./blocks";

const isNew = ({ resource }: Block): number => (resource.outputs ? 0 : 1);

/** Of two ranges that overlap, the one to edit comes last: the new one, or else the narrower. */
function settledFirst(a: Block, b: Block): number {
    return isNew(a) - isNew(b) || compare(b.cidr.last - b.cidr.first, a.cidr.last - a.cidr.first);
}

export function* subnetConflicts({ resource: network, subnets }: Network): Verdicts {
    const blocks = subnets.flatMap(subnetBlocks);
    for (const [block, other] of overlapsWithEarlier(blocks.toSorted(settledFirst))) {
        yield {
            resource: block.resource,
            problem: `${placeOf(block)} overlaps ${placeOf(other, block.resource)} in the same network. The preview passes and the update fails.`,
            fix: "move the range that is not yet deployed to free addresses. Moving a deployed range fails or replaces its subnet.",
        };
    }

    const space = addressSpace(network);
    if (!network || !space.isWhole) return;
    const available = new BlockSet(space.blocks);
    for (const block of blocks.filter(({ cidr }) => !available.contains(cidr))) {
        yield {
            resource: block.resource,
            problem: `${placeOf(block)} lies outside \`${space.path}\` of ${nameOf(network, block.resource)}. The preview passes and the update fails.`,
            fix: "add a prefix that holds it to the network's address space or, if the subnet is not yet deployed, move it inside.",
        };
    }
}
