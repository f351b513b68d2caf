import fs from "node:fs";
import path from "node:path";
import { Field } from "../../../policies/model/field";
import { formatPath, parsePath } from "../../../policies/model/property-path";
import { KNOWN_TYPES } from "../../../policies/providers/known-types";
import * as tables from "../../../policies/providers/network-table";
import { OUTER_NAME_INPUTS, PAIRS } from "../../../policies/providers/pair-table";
import { REPLACING_REFERENCES } from "../../../policies/providers/reference-table";
import { CLASSIC, GCP, NATIVE, plainType } from "../../../policies/providers/tokens";
import { PACK_RULES } from "../../../policies/rules";
import { declaredResource, sdkFolder } from "../../../scripts/sdk-declarations";
import { resourcesFrom, runRule } from "../../support/stacks";
import { CASES } from "../rules/cases";

function hasInput(type, text) {
    let declared = { isList: false, members: () => declaredResource(type).inputs };
    for (const segment of parsePath(text)) {
        const isIndex = segment === "*" || typeof segment === "number";
        if (isIndex !== declared.isList) return false;
        declared = isIndex ? { ...declared, isList: false } : declared.members?.().get(segment);
        if (!declared) return false;
    }
    return true;
}

const current = PAIRS.filter(({ before }) => !before);
const retired = new Set(PAIRS.filter(({ before }) => before).flatMap(({ parent, child }) => [parent, child]));
const rowsOf = (table) =>
    Object.entries(table).flatMap(([type, row]) => Object.values(row).map((input) => [type, input]));
const { NETWORKS, SUBNETS, PEERINGS, CLUSTERS, POOLS, CLUSTER_RANGES } = tables;

test.each(KNOWN_TYPES.filter((type) => !retired.has(type)))("the SDK has %s", (type) => {
    expect(declaredResource(type)).toBeDefined();
});

test.each([
    ...current.flatMap(({ parent, list, child, link, childName, elementName = "name" }) => [
        [parent, elementName ? `${list}[*].${elementName}` : list],
        [child, link],
        ...(childName ? [[child, childName]] : []),
        ...(parent.startsWith("azure-native") && child.startsWith("azure-native") ? [[parent, link]] : []),
    ]),
    ...Object.entries(OUTER_NAME_INPUTS),
    ...[NETWORKS, SUBNETS, PEERINGS, CLUSTERS, POOLS, CLUSTER_RANGES, Object.fromEntries(REPLACING_REFERENCES)].flatMap(
        rowsOf,
    ),
    ...rowsOf({ [NATIVE.subnet]: tables.AZURE_SUBNET_RANGES, [GCP.subnet]: tables.GCP_SUBNET_RANGES }),
    ...tables.GKE_RANGES.flatMap((row) => rowsOf({ [GCP.cluster]: row })),
    // Inline elements are read with the names of their standalone twins.
    ...[NATIVE, CLASSIC, GCP].flatMap(({ cluster, pool }) =>
        Object.entries(POOLS[pool]).flatMap(([role, input]) =>
            role === "cluster" ? [] : [[cluster, `${CLUSTERS[cluster].pools}.${input}`]],
        ),
    ),
])("%s has the input %s", (type, input) => expect(hasInput(type, input)).toBe(true));

test("every input that a rule reads exists on some type that the pack knows", () => {
    const read = new Set();
    const { child } = Field.prototype;
    const spy = jest.spyOn(Field.prototype, "child").mockImplementation(function (key) {
        const field = child.call(this, key);
        read.add(formatPath(field.segments.map((segment) => (typeof segment === "number" ? "*" : segment))));
        return field;
    });
    for (const { stack } of CASES.filter(({ rule }) => rule !== "ignore-changes-no-effect")) {
        for (const rule of PACK_RULES) runRule(rule, resourcesFrom(stack));
    }
    spy.mockRestore();

    const types = KNOWN_TYPES.filter((type) => !retired.has(type));
    const isInput = (input) => types.some((type) => hasInput(type, input));
    // Not inputs: provider settings, an output, and names that one provider's code tries on the others or on older releases.
    const borrowed =
        /^(\[\*\]|__internal.*|subscriptionId|selfLink|apiServerAuthorizedIpRanges|.*\.(enableAutoScaling|ignoreNodeCountChanges))$/;
    expect(read.size).toBeGreaterThan(80);
    expect([...read].filter((input) => !borrowed.test(input) && !isInput(input))).toEqual([]);
});

test("the table has every pair that azure-native documents", () => {
    const NOTE = "also available as standalone resources";
    const noted = (members, prefix) =>
        [...members].flatMap(([name, { comment, members: inner, isList }]) =>
            comment.includes(NOTE)
                ? [prefix + name]
                : name === "properties" && inner && !isList
                  ? noted(inner(), "properties.")
                  : [],
        );
    const root = sdkFolder("azure-native");
    const documented = fs
        .readdirSync(root, { recursive: true })
        .filter((file) => /^(?!types)\w+\/(?!get|list)\w+\.d\.ts$/.test(file))
        .flatMap((file) => {
            const text = fs.readFileSync(path.join(root, file), "utf8");
            const [, name] = /^export declare class (\w+) extends pulumi.CustomResource/m.exec(text) ?? [];
            if (!name || !(text.includes(NOTE) || /^ {4}properties\??: pulumi.Input<inputs/m.test(text))) return [];
            const type = `azure-native:${path.dirname(file)}:${name}`;
            return noted(declaredResource(type).inputs, "").map((list) => `${type} ${list}`);
        });
    const listed = current
        .filter(({ parent }) => parent.startsWith("azure-native"))
        .map(({ parent, list }) => `${parent} ${list}`);
    expect(documented.sort()).toEqual([...new Set(listed)].sort());
});

test.each([
    "azure-native:network/v20230201:Subnet",
    "azure-native:network/v20210201privatepreview:Subnet",
    "azure-native_network_v20240101:network:Subnet",
    "azure-native_Network_v20240101:Network:Subnet",
])("%s is the plain Subnet", (token) => expect(plainType(token)).toBe(NATIVE.subnet));
