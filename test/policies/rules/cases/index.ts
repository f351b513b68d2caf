import azureChildren from "./azure-children";
import azureSettings from "./azure-settings";
import gcp from "./gcp";
import shared from "./shared";

export const CASES = Object.entries({ ...azureChildren, ...azureSettings, ...gcp, ...shared }).flatMap(
    ([rule, cases]) => Object.entries(cases).map(([title, rest]) => ({ rule, title, ...rest })),
);
