import { covers, formatPath, parsePath } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import { defineRule } from "../../model/rule";
import { nameOf, quoted } from "../../model/text";
import { childLists } from "../../providers/child-lists";
import { reviewPath } from "../../providers/ignore-paths";
import { KNOWN_TYPES } from "../../providers/known-types";
import { rootShape } from "../../providers/property-shapes";
import { isNative } from "../../providers/tokens";

function diagnose(entry: string, resource: Resource): { cause: string; fix: string } | undefined {
    const path = parsePath(entry);
    if (!path?.length) {
        return {
            cause: "is not a valid property path",
            fix: 'delete the entry, or write it like `a.b`, `a[*].b` or `a["b.c"]`.',
        };
    }
    const shape = rootShape(resource.type);
    if (shape === undefined) return undefined;
    const review = reviewPath(path, shape, resource.inputs);
    if (review.outputOnly)
        return { cause: "names an output, and only inputs can be ignored", fix: "delete the entry." };

    const meant = formatPath(review.meant);
    if (meant === formatPath(path)) return undefined;
    const cause = `names no input; the nearest is ${quoted(meant)}`;
    const list =
        isNative(resource.type) && childLists(resource).find(({ field }) => covers(review.meant, field.segments));
    const fix = list
        ? `delete the entry. Do not correct it: ignoring \`${list.field.path}\` makes azure-native resend a stored list, which deletes children.`
        : `write ${quoted(meant)}.`;
    return { cause, fix };
}

export default defineRule({
    name: "ignore-changes-no-effect",
    description: "An ignoreChanges entry that names no input ignores nothing.",
    level: "advisory",
    severity: "medium",
    tags: ["azure", "gcp", "ignore-changes", "silent-no-op"],
    remediation: "Correct the path, or delete the entry. Never correct it to an azure-native child list.",
    types: KNOWN_TYPES,
    *checkResource(resource) {
        for (const entry of resource.ignoreChanges) {
            const flaw = diagnose(entry, resource);
            if (!flaw) continue;
            yield {
                resource,
                problem: `The ignoreChanges entry ${quoted(entry)} of ${nameOf(resource)} ${flaw.cause}. Pulumi ignores nothing for it.`,
                fix: flaw.fix,
            };
        }
    },
});
