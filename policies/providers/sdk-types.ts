// Types only. Loading a provider SDK costs seconds, so nothing here exists at run time.
import type * as keyvault from "@pulumi/azure/keyvault";
import type * as containerservice from "@pulumi/azure/containerservice";
import type * as network from "@pulumi/azure/network";
import type * as storage from "@pulumi/azure/storage";
import type * as nativeContainerservice from "@pulumi/azure-native/containerservice";
import type * as nativeKeyvault from "@pulumi/azure-native/keyvault";
import type * as nativeNetwork from "@pulumi/azure-native/network";
import type * as compute from "@pulumi/gcp/compute";
import type * as container from "@pulumi/gcp/container";

interface Modules {
    "azure-native:containerservice": typeof nativeContainerservice;
    "azure-native:keyvault": typeof nativeKeyvault;
    "azure-native:network": typeof nativeNetwork;
    "azure:containerservice": typeof containerservice;
    "azure:keyvault": typeof keyvault;
    "azure:network": typeof network;
    "azure:storage": typeof storage;
    "gcp:compute": typeof compute;
    "gcp:container": typeof container;
}

type ModuleOf<Path extends string> = Path extends `${infer Module}/${string}` ? Module : Path;

type ArgumentNames<Class> = Class extends new (name: string, args: infer Args) => unknown
    ? keyof NonNullable<Args> & string
    : never;

type InputName<Token extends string> = Token extends `${infer Package}:${infer Path}:${infer Name}`
    ? `${Package}:${ModuleOf<Path>}` extends infer Module extends keyof Modules
        ? ArgumentNames<Modules[Module][Name & keyof Modules[Module]]>
        : string
    : never;

/**
 * A path that starts at a real input of the type. Deeper names, and modules that are not
 * listed above, are held against the SDKs by a test.
 */
export type InputPath<Token extends string> = `${InputName<Token>}${"" | `.${string}` | `[*]${string}`}`;
