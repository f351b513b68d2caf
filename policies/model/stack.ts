import { compare, groupBy } from "./collections";
import type { Resource } from "./resource";

/** An index over one stack, or over an estate of several. It is sorted, so arrival order never matters. */
export class Stack {
    readonly resources: readonly Resource[];
    private readonly byType: Map<string, Resource[]>;
    private readonly byUrn: Map<string, Resource[]>;

    constructor(resources: Iterable<Resource>) {
        this.resources = [...resources].sort(
            (a, b) => compare(a.urn, b.urn) || compare(a.origin ?? "", b.origin ?? ""),
        );
        this.byType = groupBy(this.resources, (resource) => resource.type);
        this.byUrn = groupBy(this.resources, (resource) => resource.urn);
    }

    ofType(types: readonly string[]): Resource[] {
        return types.flatMap((type) => this.byType.get(type) ?? []);
    }

    /** The managed resources that one top-level input came from. */
    dependenciesOf(resource: Resource, input: string): Resource[] {
        return [...new Set(resource.dependencies[input])]
            .sort()
            .flatMap((urn) => this.byUrn.get(urn) ?? [])
            .filter((dependency) => dependency.origin === resource.origin);
    }
}
