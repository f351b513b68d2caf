import { defineRule } from "../../model/rule";
import { networksOf } from "../../providers/networks";
import { typesOf } from "../../providers/tokens";
import { serviceRangeConflicts } from "./address-ranges/aks-services";
import { malformedRanges } from "./address-ranges/malformed";
import { peeringConflicts } from "./address-ranges/peerings";
import { subnetConflicts } from "./address-ranges/subnets";

export default defineRule({
    name: "address-range-conflict",
    description:
        "Address ranges that overlap, lie outside their network or are malformed fail halfway through an update.",
    level: "mandatory",
    severity: "high",
    tags: ["azure", "gcp", "failure"],
    remediation: "Move the range that is not yet deployed, or widen the network's address space.",
    types: typesOf("network", "subnet", "cluster", "pool"),
    checkResource: malformedRanges,
    *checkStack(stack) {
        for (const network of networksOf(stack).all) yield* subnetConflicts(network);
        yield* peeringConflicts(stack);
        yield* serviceRangeConflicts(stack);
    },
});
