import { defineRule, doubts } from "../../model/rule";
import { parseUrn } from "../../model/resource";
import { nameOf } from "../../model/text";
import { GCP, GCP_PROVIDER } from "../../providers/tokens";

const HARM =
    "The `id` of a network then holds the number while Google answers with the ID, " +
    "so each update replaces a subnetwork or cluster that refers to that `id`.";

export default defineRule({
    name: "gcp-project-number",
    description: "A project number in place of the project ID makes references unstable.",
    level: "advisory",
    severity: "high",
    tags: ["gcp", "replacement"],
    remediation:
        "Use the project ID for new resources. On deployed ones keep `project`, and refer to them by `selfLink`.",
    types: [GCP_PROVIDER, GCP.network, GCP.subnet, GCP.cluster, GCP.pool],
    *checkResource(resource) {
        const project = resource.inputs.child("project");
        yield* doubts(resource, project);
        if (!project.isNumber && !/^\d+$/.test(project.text ?? "")) return;
        const isDefaultProvider = resource.type === GCP_PROVIDER && /^default(_|$)/.test(parseUrn(resource.urn).name);
        const subject = isDefaultProvider
            ? "The default GCP provider (`gcp:project`)"
            : `\`project\` of ${nameOf(resource)}`;
        yield {
            resource,
            problem: `${subject} has a project number where the project ID belongs. ${HARM}`,
            fix:
                "refer to networks and subnetworks by `selfLink`, and use the project ID for what is not yet deployed. " +
                "Changing `project` on a deployed resource replaces it; changing it only on the provider leaves the number in state.",
        };
    },
});
