import { parseCidr, type Cidr } from "../../../model/cidr";
import { memoize } from "../../../model/collections";
import type { Field } from "../../../model/field";
import type { Resource } from "../../../model/resource";
import { nameOf } from "../../../model/text";
import { NETWORKS } from "../../../providers/network-table";
import type { Subnet } from "../../../providers/networks";

/** A known, well-formed CIDR block that the program controls. */
export interface Block {
    readonly resource: Resource;
    readonly field: Field;
    readonly cidr: Cidr;
}

export function blocksAt(resource: Resource, fields: readonly Field[]): Block[] {
    return fields.flatMap((field) => {
        const cidr = field.text === undefined || field.isIgnored ? undefined : parseCidr(field.text);
        return cidr ? [{ resource, field, cidr }] : [];
    });
}

/** An imported Azure subnet can give one block as both `addressPrefix` and `addressPrefixes`. */
export const subnetBlocks = memoize(({ resource, ranges, inputs }: Subnet): Block[] => {
    const [first, ...rest] = blocksAt(resource, ranges);
    const single = inputs.child("addressPrefix").text;
    return first ? [first, ...rest.filter(({ field }) => field.text !== single)] : [];
});

/** An Azure network's address space, and whether that is all of it. */
export function addressSpace(network: Resource | undefined): { blocks: Block[]; isWhole: boolean; path: string } {
    const row = network && NETWORKS[network.type];
    const ipam = row && network.inputs.get(row.ipam);
    if (!row || !ipam || !(ipam.isUnset || ipam.length === 0)) return { blocks: [], isWhole: false, path: "" };
    const fields = network.inputs.get(row.space).each();
    const blocks = blocksAt(network, fields);
    return { blocks, isWhole: blocks.length > 0 && blocks.length === fields.length, path: row.space };
}

export function placeOf({ resource, field }: Block, beside: Resource = resource): string {
    return `\`${field.path}\` of ${nameOf(resource, beside)}`;
}
