import { covers, formatPath, parsePath, WILDCARD, type PropertyPath, type Segment } from "./property-path";
import { isRecord, isUnreadable } from "./values";

interface IgnoreEntry {
    readonly text: string;
    readonly path: PropertyPath;
}

const selectors = new Map<string, PropertyPath>();

function parseSelector(selector: string): PropertyPath {
    let path = selectors.get(selector);
    if (!path) selectors.set(selector, (path = parsePath(selector) ?? []));
    return path;
}

/**
 * One place in a resource's properties. No read throws: a value of the wrong shape reads as
 * nothing, and whatever lies inside an unknown is unknown, and neither set nor unset.
 */
export class Field {
    readonly isUnknown: boolean;

    private constructor(
        private readonly value: unknown,
        private readonly ignored: readonly IgnoreEntry[],
        private readonly holder?: Field,
        private readonly key?: Segment,
    ) {
        this.isUnknown = holder?.isUnknown === true || isUnreadable(value);
    }

    static of(properties: unknown, ignoreChanges: readonly string[] = []): Field {
        return new Field(
            properties,
            ignoreChanges.map((text) => ({ text, path: parsePath(text) ?? [] })),
        );
    }

    /** Present, even when empty or unknown. */
    get isSet(): boolean {
        return this.value !== undefined && this.value !== null;
    }

    /** Certainly absent or null. */
    get isUnset(): boolean {
        return !this.isSet && !this.isUnknown;
    }

    /** A known string. The providers treat an empty one as absent. */
    get text(): string | undefined {
        return typeof this.value === "string" && this.value !== "" && !this.isUnknown ? this.value : undefined;
    }

    get isNumber(): boolean {
        return typeof this.value === "number";
    }

    is(expected: string | boolean): boolean {
        return this.value === expected;
    }

    /** The length of a known list. */
    get length(): number | undefined {
        return Array.isArray(this.value) ? this.value.length : undefined;
    }

    /** The `ignoreChanges` entry that names this field or something that holds it. */
    get ignoredBy(): string | undefined {
        return this.ignored.find((entry) => covers(entry.path, this.segments))?.text;
    }

    get isIgnored(): boolean {
        return this.ignoredBy !== undefined;
    }

    get segments(): PropertyPath {
        return this.holder && this.key !== undefined ? [...this.holder.segments, this.key] : [];
    }

    get path(): string {
        return formatPath(this.segments);
    }

    /** The outermost unknown value that this field is, or lies inside. */
    get unknownSource(): Field {
        return this.holder?.isUnknown ? this.holder.unknownSource : this;
    }

    child(key: Segment): Field {
        const holder = this.value;
        const fits = typeof key === "number" ? Array.isArray(holder) : isRecord(holder) && !this.isUnknown;
        const found = fits && Object.hasOwn(holder as object, key);
        return new Field(found ? (holder as Record<Segment, unknown>)[key] : undefined, this.ignored, this, key);
    }

    /** The field at a path such as `networkProfile.serviceCidr`. */
    get(path: string): Field {
        return parseSelector(path).reduce<Field>((field, key) => field.child(key), this);
    }

    /** A list's elements. An unknown list has one unknown element, so that loops notice it. */
    each(): Field[] {
        if (this.isUnknown) return [this.child(WILDCARD)];
        return Array.isArray(this.value) ? this.value.map((_, index) => this.child(index)) : [];
    }

    /** The set or unknown fields at paths such as `networkInterfaces[*].network`. */
    select(...paths: readonly string[]): Field[] {
        const found: Field[] = [];
        const walk = (field: Field, path: PropertyPath, depth: number): void => {
            if (field.isUnset) return;
            const key = path[depth];
            if (key === undefined) found.push(field);
            else if (key === WILDCARD) for (const element of field.each()) walk(element, path, depth + 1);
            else walk(field.child(key), path, depth + 1);
        };
        for (const path of paths) walk(this, parseSelector(path), 0);
        return found;
    }
}
