// Two CIDR blocks are either disjoint or nested, so one sort finds every overlap.
import type { Cidr } from "./cidr";
import { compare } from "./collections";

interface Block {
    readonly cidr: Cidr;
}

function outerFirst({ cidr: a }: Block, { cidr: b }: Block): number {
    return compare(a.first, b.first) || compare(b.last, a.last);
}

/** Pairs each block that overlaps an earlier one of the list with the earliest that it overlaps. */
export function overlapsWithEarlier<T extends Block>(blocks: readonly T[]): [later: T, earlier: T][] {
    const nodes = blocks.map((block, rank) => ({ block, rank, around: rank, within: rank }));
    const open: typeof nodes = [];
    const closeInnermost = (): void => {
        const closed = open.pop();
        const holder = open.at(-1);
        if (closed && holder) holder.within = Math.min(holder.within, closed.within);
    };
    for (const node of nodes.toSorted((a, b) => outerFirst(a.block, b.block))) {
        while ((open.at(-1)?.block.cidr.last ?? node.block.cidr.first) < node.block.cidr.first) closeInnermost();
        node.around = Math.min(node.rank, open.at(-1)?.around ?? node.rank);
        open.push(node);
    }
    while (open.length > 0) closeInnermost();

    return nodes.flatMap<[T, T]>(({ block, rank, around, within }) => {
        const earliest = Math.min(around, within);
        const earlier = blocks[earliest];
        return earlier && earliest < rank ? [[block, earlier]] : [];
    });
}

/** Blocks, searchable in logarithmic time. */
export class BlockSet<T extends Block> {
    private readonly outermost: T[] = [];

    constructor(blocks: readonly T[]) {
        for (const block of blocks.toSorted(outerFirst)) {
            if (block.cidr.first > (this.outermost.at(-1)?.cidr.last ?? -1n)) this.outermost.push(block);
        }
    }

    overlapping(cidr: Cidr): T | undefined {
        let [low, high] = [0, this.outermost.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((this.outermost[middle]?.cidr.last ?? cidr.first) < cidr.first) low = middle + 1;
            else high = middle;
        }
        const block = this.outermost[low];
        return block && block.cidr.first <= cidr.last ? block : undefined;
    }

    contains(cidr: Cidr): boolean {
        const outer = this.overlapping(cidr)?.cidr;
        return outer !== undefined && outer.first <= cidr.first && cidr.last <= outer.last;
    }

    /** One block of this set and one of the other that overlap. */
    firstOverlap(other: BlockSet<T>): [own: T, theirs: T] | undefined {
        if (other.outermost.length < this.outermost.length) {
            const pair = other.firstOverlap(this);
            return pair && [pair[1], pair[0]];
        }
        for (const own of this.outermost) {
            const theirs = other.overlapping(own.cidr);
            if (theirs) return [own, theirs];
        }
        return undefined;
    }
}
