// Java's and C#'s result classes are compiled, so the shape of a plain result is taken from how the program reads it.
import type { Sources } from "./sources";

/** How a language reads a result's members. */
export interface ChainSyntax {
    /** A run of steps, such as `.kubeconfigs().get(0).value()`. */
    readonly chain: RegExp;
    /** One step. Its group `member` is a field's name. Without that group it takes an element of a list. */
    readonly step: RegExp;
}

interface Shape {
    isList: boolean;
    readonly members: Map<string, Shape>;
}

const MOST_STEPS = 6;
const newShape = (): Shape => ({ isList: false, members: new Map() });

function valueOf({ isList, members }: Shape, text: string): unknown {
    const element = members.size > 0 ? fieldsOf(members, text) : text;
    return isList ? [element] : element;
}

const fieldsOf = (members: Shape["members"], text: string): Record<string, unknown> =>
    Object.fromEntries([...members].map(([name, shape]) => [name, valueOf(shape, text)]));

/** Every member that the program reads from anything. */
function shapeRead(sources: Sources, syntax: ChainSyntax): Shape["members"] {
    const root = newShape();
    for (const { match } of sources.find(syntax.chain)) {
        // In place, since a step may depend on what stands before its chain.
        const step = Object.assign(new RegExp(syntax.step, "gy"), { lastIndex: match.index });
        const steps = [...match.input.matchAll(step)].map(({ groups }) => groups?.member);
        // Any member of a chain may be the first that is read from a result.
        for (const [start, first] of steps.entries()) {
            let shape = root;
            for (const member of first ? steps.slice(start, start + MOST_STEPS) : []) {
                if (member === undefined) shape.isList = true;
                else {
                    const name = member.charAt(0).toLowerCase() + member.slice(1);
                    const inner = shape.members.get(name) ?? newShape();
                    shape.members.set(name, inner);
                    shape = inner;
                }
            }
        }
    }
    return root.members;
}

/** A result with all those members, and `text` at their ends. The SDKs ignore the members that do not fit. */
export const resultForChains = (sources: Sources, syntax: ChainSyntax, text: string): Record<string, unknown> =>
    fieldsOf(shapeRead(sources, syntax), text);

/** Every name that the program may read from a resource. Libraries mostly refer to one by these two. */
export const membersRead = (sources: Sources, syntax: ChainSyntax): string[] => [
    "name",
    "selfLink",
    ...[...shapeRead(sources, syntax).keys()].filter((name) => name !== "id" && name !== "urn"),
];

/** Builds a syntax from the patterns of its two kinds of step. */
export function chainSyntax(member: RegExp, element: RegExp): ChainSyntax {
    const step = new RegExp(`\\s*(?:${element.source}|${member.source})`);
    return { step, chain: new RegExp(`(?:${step.source.replace("?<member>", "?:")})+`) };
}
