import coerce from "semver/functions/coerce";
import lessThan from "semver/functions/lt";
import type { Resource } from "../model/resource";

/** The azure-native releases at which the handling of child lists changed. */
export const NATIVE_RELEASES = {
    keepsChildren: "2.8.0",
    keepsAccessPolicies: "2.25.0",
    refreshRewritesList: "2.25.0",
    refreshStoresEmptyList: "2.28.0",
    refreshFixed: "3.5.1",
} as const;

/** A version that cannot be read counts as current. */
export function isVersionBefore(text: string | undefined, release: string): boolean {
    const version = coerce(text);
    return version !== null && lessThan(version, release);
}

export function isOlderThan(resource: Resource, release: string): boolean {
    return isVersionBefore(resource.provider.version, release);
}

export function isBetween(resource: Resource, from: string, before: string): boolean {
    return !isOlderThan(resource, from) && isOlderThan(resource, before);
}
