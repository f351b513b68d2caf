import { defineRule, doubts } from "../../model/rule";
import { nameOf } from "../../model/text";
import { REPLACING_REFERENCES } from "../../providers/reference-table";

function flawOf(reference: string): string | undefined {
    if (/(?:^|\/)projects\/\d+\//.test(reference)) return "holds a project number";
    return reference.startsWith("global/networks/") ? "is a path without a project" : undefined;
}

export default defineRule({
    name: "gcp-unstable-reference",
    description: "A reference that Google stores in another form replaces the resource on every update.",
    level: "mandatory",
    severity: "critical",
    tags: ["gcp", "replacement"],
    remediation: "Pass the referenced resource's `selfLink`. Leave `project` as it is on deployed resources.",
    types: [...REPLACING_REFERENCES.keys()],
    *checkResource(resource) {
        for (const reference of resource.inputs.select(...(REPLACING_REFERENCES.get(resource.type) ?? []))) {
            if (reference.isIgnored) continue;
            yield* doubts(resource, reference);
            const flaw = flawOf(reference.text ?? "");
            if (!flaw) continue;
            const name = nameOf(resource);
            yield {
                resource,
                problem:
                    `\`${reference.path}\` of ${name} ${flaw}. Google stores the reference with the project ID, the provider ` +
                    `sees a difference, and every \`pulumi up\` replaces ${name} and what is built on it.`,
                fix:
                    "pass the referenced resource's `selfLink` in place of its `id` or a hand-written path. " +
                    "Do not change `project` on a deployed resource: that replaces it too.",
            };
        }
    },
});
