// Repairs that several rules give, each in the order that keeps the children in Azure.
import type { ChildList } from "../../providers/child-lists";
import { NATIVE_RELEASES } from "../../providers/versions";

export const UPGRADE = `upgrade azure-native to ${NATIVE_RELEASES.refreshFixed} or later`;

export function leaveUnset({ field, isProtected, pair }: ChildList): string {
    const remove = `remove the \`${field.path}\` property`;
    if (!isProtected) return `${UPGRADE}, and ${remove} in the same change`;
    return pair.clearedWhenUnset ? `add "${field.path}" to ignoreChanges, then ${remove}` : remove;
}

export function moveInline({ field }: ChildList): string {
    return (
        `list every child in \`${field.path}\`, run \`pulumi state delete\` on each standalone resource, ` +
        "and only then remove those from the program"
    );
}
