import type { Field } from "../model/field";
import { WILDCARD, type PropertyPath, type Segment } from "../model/property-path";
import { nearest } from "../model/spelling";
import { propertiesOf } from "./property-shapes";

export type PathReview = { readonly outputOnly: true } | { readonly outputOnly: false; readonly meant: PropertyPath };

// Outputs that the GCP provider puts in its diff, where ignoring them does work.
const DIFFED_OUTPUTS = new Set(["effectiveLabels", "pulumiLabels"]);

const isIndex = (segment: Segment | undefined): boolean => typeof segment === "number" || segment === WILDCARD;

/** Whether the inputs hold the path's start, as they may on a provider of another version than the table's. */
function mayExist(field: Field, path: PropertyPath): boolean {
    const [segment, ...rest] = path;
    if (segment === undefined || field.isUnset) return !field.isUnset;
    // No provider spells an input in snake_case.
    if (field.isUnknown) return !path.some((name) => String(name).includes("_"));
    return (segment === WILDCARD ? field.each() : [field.child(segment)]).some((next) => mayExist(next, rest));
}

/** Holds a path against a type's properties, and gives the path that its author meant. */
export function reviewPath(path: PropertyPath, root: number, inputs: Field): PathReview {
    const meant: Segment[] = [];
    let shape = root;
    let position = 0;
    const existsThrough = (last: number): boolean => mayExist(inputs, path.slice(0, last + 1));

    for (;;) {
        const written = path[position];
        if (typeof written !== "string" || written === WILDCARD) break;
        const properties = propertiesOf(shape);
        const exact = properties.get(written);
        if (!exact?.isInput && (existsThrough(position) || DIFFED_OUTPUTS.has(written))) break;
        if (exact && !exact.isInput) return { outputOnly: true };

        const inputNames = [...properties].filter(([, { isInput }]) => isInput).map(([name]) => name);
        const name = exact ? written : nearest(written, inputNames, 1);
        const property = properties.get(name ?? "");
        if (name === undefined || !property) break;
        meant.push(name);

        const next = path[++position];
        if (next === undefined || property.shape === undefined) break;
        shape = property.shape;
        if (property.isList === isIndex(next) || next === WILDCARD) {
            if (!property.isList) continue;
            meant.push(next);
            position++;
        } else if (existsThrough(position)) break;
        // A name straight after a list, or Terraform's `[0]` after a single block.
        else if (property.isList) meant.push(WILDCARD);
        else position++;
    }
    return { outputOnly: false, meant: [...meant, ...path.slice(position)] };
}
