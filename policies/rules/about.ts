import { PACK_RULES } from ".";

export const PACK_DESCRIPTION =
    "Stops a harmless-looking update from deleting subnets or replacing a cluster on Azure and GCP, " +
    "and explains diffs that never go away.";

/** What Pulumi Cloud shows for the pack. */
export function packReadme(): string {
    const rows = PACK_RULES.map(({ name, level, description }) => `| \`${name}\` | ${level} | ${description} |`);
    return [
        "# NetGuard",
        "",
        PACK_DESCRIPTION,
        "",
        "`netguard explain RULE`, from the npm package `pulumi-netguard`, prints a rule's page with its safe repair.",
        "Every rule takes `waivers`: a list of `{ urn, reason, expires }`, where `*` in `urn` matches any text.",
        "",
        "| Rule | Default level | Reports |",
        "| --- | --- | --- |",
        ...rows,
        "",
    ].join("\n");
}
