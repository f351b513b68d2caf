import type { Resource } from "../../model/resource";
import { defineRule, doubts } from "../../model/rule";
import { nameOf } from "../../model/text";
import { childLists } from "../../providers/child-lists";
import { NATIVE } from "../../providers/tokens";
import { leaveUnset } from "./advice";

const subnetList = (network: Resource) =>
    childLists(network).find(({ pair, field }) => pair.child === NATIVE.subnet && !field.isIgnored);

export default defineRule({
    name: "azure-empty-subnet-list",
    description: "`subnets: []` deletes every subnet of the network, including those of other stacks.",
    level: "mandatory",
    severity: "critical",
    tags: ["azure", "deletion"],
    remediation: "Remove the `subnets` property, on azure-native 2.8.0 or later.",
    types: [NATIVE.network],
    *checkResource(resource) {
        const list = subnetList(resource);
        if (!list) return;
        yield* doubts(resource, list.field);
        if (list.mayBeRefreshed) yield { resource, unknown: list.field };
        if (!list.isSet || list.field.length !== 0) return;
        const name = nameOf(resource);
        yield {
            resource,
            problem:
                `${name} sets \`subnets: []\`. Every update of ${name}, even a tag edit, sends that empty list, ` +
                "and Azure deletes all of its subnets, including those that other stacks own.",
            fix: `${leaveUnset(list)}.`,
        };
    },
    inputToDrop(resource) {
        const list = subnetList(resource);
        return list?.isProtected ? list.field.path : undefined;
    },
});
