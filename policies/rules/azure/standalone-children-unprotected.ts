import * as z from "zod/mini";
import { defineRule, doubts } from "../../model/rule";
import { nameOf } from "../../model/text";
import { families, NATIVE_PARENTS, standaloneNames } from "../../providers/child-lists";
import { NATIVE } from "../../providers/tokens";
import { moveInline, UPGRADE } from "./advice";

export default defineRule({
    name: "azure-standalone-children-unprotected",
    description: "On an old azure-native, updating a parent deletes its standalone children.",
    level: "mandatory",
    severity: "critical",
    tags: ["azure", "deletion"],
    remediation: "Upgrade azure-native, or move the children into the parent's list.",
    types: NATIVE_PARENTS,
    options: {
        allVersions: z
            ._default(z.boolean(), false)
            .check(z.describe("Also report standalone subnets on versions where they are safe.")),
    },
    *checkStack(stack, { allVersions }) {
        for (const family of families(stack, NATIVE_PARENTS)) {
            const { parent, field, standalone, pair } = family;
            if (standalone.length === 0 || family.isSet) continue;
            const isAtRisk = !family.isProtected && !field.isIgnored;
            const breaksConvention = family.isProtected && allVersions && pair.child === NATIVE.subnet;
            if (!isAtRisk && !breaksConvention) continue;
            if (!family.isUnset) {
                yield* doubts(parent, field);
                continue;
            }
            const name = nameOf(parent);
            const children = standaloneNames(parent, standalone);
            yield isAtRisk
                ? {
                      resource: parent,
                      problem:
                          `${name} does not list \`${field.path}\`, and its azure-native is older than ${family.protectedFrom}. ` +
                          `The next update of ${name}, even a tag edit, makes Azure delete ${children}.`,
                      fix: `${UPGRADE}. Or go inline: ${moveInline(family)}.`,
                  }
                : {
                      resource: parent,
                      problem:
                          `${name} has standalone subnets (${children}). This version of azure-native keeps them, ` +
                          "but the option `allVersions` asks for subnets to be inline.",
                      fix: `${moveInline(family)}.`,
                  };
        }
    },
});
