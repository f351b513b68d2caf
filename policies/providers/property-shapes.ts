import table from "./property-shapes.generated.json";

/** A property's name, and what lies below it. `shape` is absent where the table stops. */
export interface Property {
    readonly isInput: boolean;
    readonly isList: boolean;
    readonly shape?: number;
}

// Each shape is a line of words: `name`, `-outputOnly`, `list[]`, `object:3`, `listOfObjects[]:3`.
const WORD = /^(-?)(\w+)(\[\])?(?::(\d+))?$/;
const rootShapes: Readonly<Record<string, number | undefined>> = table.types;
const parsed = new Map<number, Map<string, Property>>();

export const rootShape = (type: string): number | undefined => rootShapes[type];

export function propertiesOf(shape: number): ReadonlyMap<string, Property> {
    let properties = parsed.get(shape);
    if (properties) return properties;
    parsed.set(shape, (properties = new Map<string, Property>()));
    for (const word of table.shapes[shape]?.split(" ") ?? []) {
        const [, outputOnly, name = "", list, inner] = WORD.exec(word) ?? [];
        properties.set(name, { isInput: !outputOnly, isList: Boolean(list), shape: inner ? Number(inner) : undefined });
    }
    return properties;
}
