import * as z from "zod/mini";
import { compare, groupBy, memoize } from "../../model/collections";
import type { Field } from "../../model/field";
import { defineRule, doubts, type Verdicts } from "../../model/rule";
import { isInline, labelOf, subnetsOf, type Subnet } from "../../providers/networks";
import { NATIVE } from "../../providers/tokens";

const TYPES = [NATIVE.network, NATIVE.subnet];

const servicesOf = (subnet: Field): Field[] => subnet.select("serviceEndpoints[*].service");
const keyOf = (service: Field): string => service.text?.toLowerCase() ?? "";
const knownServices = (subnet: Field): Field[] => servicesOf(subnet).filter(keyOf);
const keysOf = (services: readonly Field[]): string[] => services.map(keyOf);
const equal = (a: readonly string[], b: readonly string[]): boolean => a.join("\n") === b.join("\n");

// Any other text could be a secret, so it is named by its position.
function printed(services: readonly Field[]): string {
    return services
        .map(({ text = "", path }) => (/^Microsoft(\.[a-z]+)+$/i.test(text) ? text : `\`${path}\``))
        .join(", ");
}

const deployedByName = memoize((outputs: Field) =>
    groupBy(outputs.select("subnets[*]"), (subnet) => subnet.child("name").text?.toLowerCase()),
);

/** The subnet as Azure returned it; undefined when it is not deployed, and "unknown" when that cannot be told. */
function deployed(subnet: Subnet): Field | "unknown" | undefined {
    const { outputs } = subnet.resource;
    if (!outputs || !isInline(subnet)) return outputs;
    const byName = deployedByName(outputs);
    if (subnet.name === undefined) return "unknown";
    return byName.get(subnet.name)?.[0] ?? (byName.has(undefined) ? "unknown" : undefined);
}

function* againstAzure(subnet: Subnet, written: readonly Field[], returned: Field): Verdicts {
    const azure = keysOf(servicesOf(returned));
    const program = keysOf(servicesOf(subnet.inputs));
    if (program.includes("") || equal(program, azure) || !equal(program.toSorted(), azure.toSorted())) return;
    const rank = new Map(azure.map((key, position) => [key, position]));
    const wanted = written.toSorted((a, b) => compare(rank.get(keyOf(a)) ?? 0, rank.get(keyOf(b)) ?? 0));
    yield {
        resource: subnet.resource,
        problem:
            `${labelOf(subnet)} lists \`serviceEndpoints\` in another order than Azure returns them. ` +
            "The list is compared by position, so a refresh or an import can show a diff although nothing changed.",
        fix: `use Azure's order: ${printed(wanted)}.`,
    };
}

function* againstConvention(subnet: Subnet, written: readonly Field[], order: readonly string[]): Verdicts {
    const rank = (service: Field): number => {
        const position = order.findIndex((name) => name.toLowerCase() === keyOf(service));
        return position < 0 ? order.length : position;
    };
    const wanted = written.toSorted((a, b) => rank(a) - rank(b) || compare(keyOf(a), keyOf(b)));
    if (equal(keysOf(written), keysOf(wanted))) return;
    const condition =
        subnet.resource.source === "program"
            ? "only if the subnet is not yet deployed (a deployed one keeps Azure's order)"
            : "before the subnet is deployed";
    yield {
        resource: subnet.resource,
        problem:
            `${labelOf(subnet)} does not list \`serviceEndpoints\` in ${order.length > 0 ? "the configured" : "alphabetical"} order. ` +
            "The list is compared by position, so each later reordering shows as a change.",
        fix: `${condition}, reorder them: ${printed(wanted)}.`,
    };
}

export default defineRule({
    name: "azure-service-endpoint-order",
    description: "Service endpoints are compared by position, so an unstable order shows as a diff.",
    level: "advisory",
    severity: "low",
    tags: ["azure", "perpetual-diff"],
    remediation: "List each service once: in Azure's order on a deployed subnet, in the agreed order on a new one.",
    types: TYPES,
    options: {
        order: z
            ._default(z.union([z.literal("alphabetical"), z.array(z.string())]), "alphabetical")
            .check(z.describe("The order for new subnets. Services that a list lacks follow it, alphabetically.")),
    },
    *checkResource(resource) {
        for (const subnet of subnetsOf(resource)) {
            const repeats = [...groupBy(knownServices(subnet.inputs), keyOf).values()].flatMap((same) =>
                same.slice(1, 2),
            );
            if (repeats.length === 0) continue;
            yield {
                resource,
                problem:
                    `${labelOf(subnet)} lists ${printed(repeats)} more than once in \`serviceEndpoints\`. ` +
                    "A subnet has one endpoint per service, so the list can never match Azure's.",
                fix: "keep the first entry for each service, and remove the repeats.",
            };
        }
    },
    *checkStack(stack, { order }) {
        for (const subnet of stack.ofType(TYPES).flatMap(subnetsOf)) {
            const list = subnet.inputs.child("serviceEndpoints");
            if (list.isUnset || list.isIgnored) continue;
            yield* doubts(subnet.resource, ...servicesOf(subnet.inputs));
            const written = knownServices(subnet.inputs);
            const returned = deployed(subnet);
            if (returned === "unknown" || new Set(keysOf(written)).size < written.length) continue;
            if (returned) yield* againstAzure(subnet, written, returned);
            else yield* againstConvention(subnet, written, order === "alphabetical" ? [] : order);
        }
    },
});
