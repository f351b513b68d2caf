import * as z from "zod/mini";
import { matchesGlob } from "../../model/glob";
import { parseUrn } from "../../model/resource";
import { defineRule } from "../../model/rule";
import { display, nameOf } from "../../model/text";
import { typesOf } from "../../providers/tokens";

export default defineRule({
    name: "network-unprotected",
    description: "In the chosen stacks, networks, subnets and clusters must have `protect`.",
    level: "mandatory",
    severity: "high",
    tags: ["azure", "gcp", "deletion", "replacement"],
    remediation: "Add the resource option `protect: true`, on the resource or on a component that holds it.",
    types: typesOf("network", "subnet", "cluster"),
    options: {
        stacks: z
            ._default(z.array(z.string()), [])
            .check(z.describe("Names of the stacks that need `protect`. `*` matches any text.")),
    },
    *checkResource(resource, { stacks }) {
        if (resource.protect || stacks.length === 0) return;
        const { stack } = parseUrn(resource.urn);
        if (!stacks.some((pattern) => matchesGlob(pattern, stack))) return;
        yield {
            resource,
            problem:
                `${nameOf(resource)} is not protected, and stack ${display(stack)} requires that. ` +
                "A policy cannot see a replacement or a deletion, so nothing else in the engine would stop one.",
            fix: "add the resource option `protect: true`. It changes only Pulumi's state.",
        };
    },
});
