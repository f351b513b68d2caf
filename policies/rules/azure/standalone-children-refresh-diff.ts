import { defineRule } from "../../model/rule";
import { nameOf } from "../../model/text";
import { families, NATIVE_PARENTS, standaloneNames } from "../../providers/child-lists";
import { isBetween, NATIVE_RELEASES } from "../../providers/versions";
import { UPGRADE } from "./advice";

export default defineRule({
    name: "azure-standalone-children-refresh-diff",
    description:
        "On azure-native 2.25.0 to 3.5.0, a refresh leaves a phantom diff on a parent with standalone children.",
    level: "advisory",
    severity: "low",
    tags: ["azure", "perpetual-diff"],
    remediation: "Upgrade azure-native to 3.5.1 or later. Do not add the list to ignoreChanges.",
    types: NATIVE_PARENTS,
    *checkStack(stack) {
        for (const { parent, field, standalone, isUnset } of families(stack, NATIVE_PARENTS)) {
            if (standalone.length === 0 || !isUnset || field.isIgnored) continue;
            if (!isBetween(parent, NATIVE_RELEASES.refreshRewritesList, NATIVE_RELEASES.refreshFixed)) continue;
            yield {
                resource: parent,
                problem:
                    `${nameOf(parent)} has standalone children (${standaloneNames(parent, standalone)}), ` +
                    `and on its version of azure-native a refresh writes \`${field.path}\` into its state. ` +
                    `Previews then show \`-${field.path}\`, which deletes nothing.`,
                fix: `${UPGRADE}. Do not ignore \`${field.path}\`: that sends the stored list, and Azure deletes the children.`,
            };
        }
    },
});
