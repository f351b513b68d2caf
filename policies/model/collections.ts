export function append<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
}

export function groupBy<K, V>(values: Iterable<V>, keyOf: (value: V) => K): Map<K, V[]> {
    const groups = new Map<K, V[]>();
    for (const value of values) append(groups, keyOf(value), value);
    return groups;
}

/** Orders by code unit, so that no result depends on the machine's locale. */
export function compare<T extends string | bigint | number>(a: T, b: T): number {
    return a < b ? -1 : a > b ? 1 : 0;
}

/** The only element; undefined when there are none or several. */
export function sole<T>(values: readonly T[]): T | undefined {
    return values.length === 1 ? values[0] : undefined;
}

/** Computes once per object, for as long as that object lives. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
    const results = new WeakMap<K, V>();
    return (key) => {
        if (!results.has(key)) results.set(key, compute(key));
        return results.get(key) as V;
    };
}
