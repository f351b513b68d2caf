export type Segment = string | number;
export type PropertyPath = readonly Segment[];

export const WILDCARD = "*";

// One step of a path: ["quoted key"], [index], a dot that is not last, or a plain name.
const STEP = /\["((?:\\"|\\(?!")|[^"\\])*)"\]|\[([+-]?\d+|\*)\]|\.(?!$)|([^.[]+)/y;

/** Accepts what the engine's ParsePropertyPath accepts. Undefined means malformed. */
export function parsePath(text: string): PropertyPath | undefined {
    if (text.startsWith(".")) return undefined;
    const segments: Segment[] = [];
    STEP.lastIndex = 0;
    while (STEP.lastIndex < text.length) {
        const step = STEP.exec(text);
        if (!step) return undefined;
        const [, quoted, index, name] = step;
        if (quoted !== undefined) segments.push(quoted.replaceAll('\\"', '"'));
        else if (index !== undefined) segments.push(index === WILDCARD ? WILDCARD : Number(index));
        else if (name !== undefined) segments.push(name);
    }
    return segments;
}

export function formatPath(path: PropertyPath): string {
    const steps = path.map((segment, position) => {
        if (typeof segment === "number" || segment === WILDCARD) return `[${segment}]`;
        if (!/^\w+$/.test(segment)) return `["${segment.replaceAll('"', '\\"')}"]`;
        return position === 0 ? segment : `.${segment}`;
    });
    return steps.join("");
}

/** Whether `pattern` names `path` itself or something that holds it. */
export function covers(pattern: PropertyPath, path: PropertyPath): boolean {
    return (
        pattern.length > 0 &&
        pattern.length <= path.length &&
        pattern.every((segment, position) => segment === WILDCARD || segment === path[position])
    );
}
