import { defineRule, doubts } from "../../model/rule";
import { nameOf, quoted } from "../../model/text";
import { childLists, NATIVE_PARENTS } from "../../providers/child-lists";

export default defineRule({
    name: "azure-ignored-children-resent",
    description: "Ignoring a child list makes azure-native resend a stored copy, which deletes newer children.",
    level: "mandatory",
    severity: "critical",
    tags: ["azure", "deletion", "ignore-changes"],
    remediation:
        "With standalone children, remove both the list and its ignoreChanges entry. " +
        "With inline children, make the list match Azure, then remove only the entry.",
    types: NATIVE_PARENTS,
    *checkResource(resource) {
        for (const { field, isSet, isProtected } of childLists(resource)) {
            const entry = field.ignoredBy;
            if (entry === undefined || !isProtected) continue;
            if (!isSet) {
                yield* doubts(resource, field);
                continue;
            }
            const name = nameOf(resource);
            const stored =
                resource.source === "program"
                    ? "sets that list, which Pulumi stores"
                    : "Pulumi holds a stored list for it";
            yield {
                resource,
                problem:
                    `${name} ignores changes to \`${field.path}\`, and ${stored}. The next update of ${name}, even a tag edit, ` +
                    "sends that list, and Azure deletes every child missing from it. The preview will not show this.",
                fix:
                    `if the children are standalone resources, remove ${quoted(entry)} from ignoreChanges, and remove the ` +
                    `\`${field.path}\` property if the program sets it. If they are inline, first make the list match Azure, ` +
                    "then remove only the ignoreChanges entry.",
            };
        }
    },
});
