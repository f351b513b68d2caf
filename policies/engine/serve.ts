import { PolicyPack } from "@pulumi/policy";
import { utcDate } from "../model/waivers";
import { PACK_RULES } from "../rules";
import { PACK_DESCRIPTION, packReadme } from "../rules/about";
import { toPolicies } from "./policies";

export function servePack(): PolicyPack {
    return new PolicyPack("netguard", {
        displayName: "NetGuard",
        description: PACK_DESCRIPTION,
        readme: packReadme(),
        tags: ["azure", "gcp", "network", "aks", "gke"],
        policies: toPolicies(PACK_RULES, utcDate(new Date())),
    });
}
