export const NATIVE = {
    network: "azure-native:network:VirtualNetwork",
    subnet: "azure-native:network:Subnet",
    peering: "azure-native:network:VirtualNetworkPeering",
    routeTable: "azure-native:network:RouteTable",
    cluster: "azure-native:containerservice:ManagedCluster",
    pool: "azure-native:containerservice:AgentPool",
} as const;

export const CLASSIC = {
    network: "azure:network/virtualNetwork:VirtualNetwork",
    subnet: "azure:network/subnet:Subnet",
    peering: "azure:network/virtualNetworkPeering:VirtualNetworkPeering",
    routeTable: "azure:network/routeTable:RouteTable",
    cluster: "azure:containerservice/kubernetesCluster:KubernetesCluster",
    pool: "azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool",
} as const;

export const GCP = {
    network: "gcp:compute/network:Network",
    subnet: "gcp:compute/subnetwork:Subnetwork",
    peering: "gcp:compute/networkPeering:NetworkPeering",
    cluster: "gcp:container/cluster:Cluster",
    pool: "gcp:container/nodePool:NodePool",
} as const;

export const GCP_PROVIDER = "pulumi:providers:gcp";

export type Kind = keyof typeof NATIVE;

const KINDS = new Map(
    [NATIVE, CLASSIC, GCP].flatMap((tokens) =>
        Object.entries<string>(tokens).map(([kind, type]) => [type, kind as Kind]),
    ),
);

export const kindOf = (type: string): Kind | undefined => KINDS.get(type);

export function typesOf(...kinds: readonly Kind[]): string[] {
    return [...KINDS].filter(([, kind]) => kinds.includes(kind)).map(([type]) => type);
}

export const isNative = (type: string): boolean => type.startsWith("azure-native:");
export const isGcp = (type: string): boolean => type.startsWith("gcp:");

// azure-native:network/v20230201:Subnet and azure-native_network_v20240101:network:Subnet
const NATIVE_VARIANT = /^azure-native(?:_[^:]+)?:([^:/]+)(?:\/v[^:]+)?:([^:]+)$/;

/** Versioned and generated-package tokens count as the plain one. */
export function plainType(token: string): string {
    const [, module, name] = NATIVE_VARIANT.exec(token) ?? [];
    return module && name ? `azure-native:${module.toLowerCase()}:${name}` : token;
}
