import { defineRule, doubts } from "../../model/rule";
import { nameOf } from "../../model/text";
import { AZURE_PARENTS, families, orphanDoubts, withChildTypes, standaloneNames } from "../../providers/child-lists";
import { isNative } from "../../providers/tokens";
import { leaveUnset, moveInline } from "./advice";

export default defineRule({
    name: "azure-inline-and-standalone-children",
    description: "A parent that lists its children inline deletes those declared as standalone resources.",
    level: "mandatory",
    severity: "critical",
    tags: ["azure", "deletion"],
    remediation:
        "Use one style per list: remove the parent's list and import its elements, or move every child inline.",
    types: withChildTypes(AZURE_PARENTS),
    *checkStack(stack) {
        yield* orphanDoubts(stack, AZURE_PARENTS);
        for (const family of families(stack, AZURE_PARENTS)) {
            const { parent, field, standalone } = family;
            if (standalone.length === 0 || field.isIgnored) continue;
            if (!family.isSet) {
                yield* doubts(parent, field);
                continue;
            }
            const name = nameOf(parent);
            const children = standaloneNames(parent, standalone);
            const update = isNative(parent.type)
                ? `The next update of ${name}, even a tag edit, sends that list`
                : `After a refresh or an edit of the list, the update of ${name} sends it`;
            yield {
                resource: parent,
                problem:
                    `${name} sets \`${field.path}\` and also has standalone children: ${children}. ` +
                    `${update}, and Azure deletes every child missing from it.`,
                fix:
                    `${leaveUnset(family)}. Azure keeps what it listed, which you can then import as standalone resources. ` +
                    `Or go inline: ${moveInline(family)}.`,
            };
        }
    },
});
