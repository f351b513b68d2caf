import { defineRule } from "../../model/rule";
import { nameOf, quoted } from "../../model/text";
import { childLists, NATIVE_PARENTS } from "../../providers/child-lists";

export default defineRule({
    name: "azure-ignored-children-latent",
    description: "Ignoring an unset child list protects nothing, and one import or old refresh makes it destructive.",
    level: "advisory",
    severity: "medium",
    tags: ["azure", "deletion", "ignore-changes"],
    remediation: "Remove the list from ignoreChanges, and leave the list unset.",
    types: NATIVE_PARENTS,
    *checkResource(resource) {
        for (const { field, isUnset, isProtected } of childLists(resource)) {
            const entry = field.ignoredBy;
            if (entry === undefined || !isProtected || !isUnset) continue;
            yield {
                resource,
                problem:
                    `${nameOf(resource)} ignores changes to \`${field.path}\`, which azure-native already keeps while the list is unset. ` +
                    "Once an import or an old provider's refresh stores a list, every update resends it, " +
                    "and Azure deletes each child missing from it.",
                fix:
                    `remove ${quoted(entry)} from ignoreChanges, and remove the \`${field.path}\` property ` +
                    "in the same change if the program sets it.",
            };
        }
    },
});
