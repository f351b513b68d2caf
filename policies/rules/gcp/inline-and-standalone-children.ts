import { defineRule, doubts } from "../../model/rule";
import { nameOf } from "../../model/text";
import {
    childLists,
    families,
    GCP_PARENTS,
    orphanDoubts,
    withChildTypes,
    standaloneNames,
} from "../../providers/child-lists";
import { GCP } from "../../providers/tokens";

export default defineRule({
    name: "gcp-inline-and-standalone-children",
    description: "An inline list removes standalone children, and on a GKE cluster replaces the cluster.",
    level: "mandatory",
    severity: "critical",
    tags: ["gcp", "deletion", "replacement"],
    remediation: "Remove the inline list, which changes nothing in Google Cloud, then import its elements.",
    types: withChildTypes(GCP_PARENTS),
    *checkResource(resource) {
        if (resource.type !== GCP.cluster || !resource.inputs.child("removeDefaultNodePool").is(true)) return;
        for (const { field } of childLists(resource)) {
            const names = field.isIgnored ? [] : field.select("[*].name");
            yield* doubts(resource, ...names);
            if (!names.some((name) => name.is("default-pool"))) continue;
            yield {
                resource,
                problem:
                    `${nameOf(resource)} lists the default pool by name in \`nodePools\` and also sets \`removeDefaultNodePool\`. ` +
                    "The provider deletes that pool, finds it missing, and replaces the cluster on the next update.",
                fix:
                    "remove `nodePools` and declare NodePool resources, importing the pools that exist. " +
                    "Do not rename the inline pool on a deployed cluster: that replaces it too.",
            };
        }
    },
    *checkStack(stack) {
        yield* orphanDoubts(stack, GCP_PARENTS);
        for (const { parent, field, standalone, isSet, pair } of families(stack, GCP_PARENTS)) {
            if (standalone.length === 0 || !isSet || field.isIgnored) continue;
            const name = nameOf(parent);
            const children = standaloneNames(parent, standalone);
            yield {
                resource: parent,
                problem:
                    `${name} sets \`${field.path}\` and also has standalone children: ${children}. Once a refresh or an update ` +
                    `stores them, the list no longer matches, and the provider ${pair.replacesParent ? `replaces ${name}` : "removes them"}.`,
                fix:
                    `remove the \`${field.path}\` property. Google Cloud keeps what it listed, ` +
                    "which you can then import as standalone resources.",
            };
        }
    },
});
