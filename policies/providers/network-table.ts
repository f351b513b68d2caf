import type { InputPath } from "./sdk-types";
import { CLASSIC, GCP, NATIVE } from "./tokens";

type Rows<Types extends string, Required extends string, Optional extends string = never> = {
    readonly [Type in Types]: Record<Required, InputPath<Type>> & Partial<Record<Optional, InputPath<Type>>>;
};

type Table<Required extends string, Optional extends string = never> = Readonly<
    Record<string, (Record<Required, string> & Partial<Record<Optional, string>>) | undefined>
>;

type Azure<Kind extends keyof typeof NATIVE> = (typeof NATIVE | typeof CLASSIC)[Kind];
type AnyCloud<Kind extends keyof typeof GCP> = Azure<Kind> | (typeof GCP)[Kind];

/** Azure networks. A GCP network has no address space and no inline children. */
export const NETWORKS: Table<"space" | "ipam" | "subnets", "peerings"> = {
    [NATIVE.network]: {
        space: "addressSpace.addressPrefixes",
        ipam: "addressSpace.ipamPoolPrefixAllocations",
        subnets: "subnets",
        peerings: "virtualNetworkPeerings",
    },
    [CLASSIC.network]: { space: "addressSpaces", ipam: "ipAddressPools", subnets: "subnets" },
} satisfies Rows<Azure<"network">, "space" | "ipam" | "subnets", "peerings">;

/** Standalone subnets. */
export const SUBNETS: Table<"network"> = {
    [NATIVE.subnet]: { network: "virtualNetworkName" },
    [CLASSIC.subnet]: { network: "virtualNetworkName" },
    [GCP.subnet]: { network: "network" },
} satisfies Rows<AnyCloud<"subnet">, "network">;

/** The same for inline and standalone subnets of both Azure providers. */
export const AZURE_SUBNET_RANGES: readonly InputPath<typeof NATIVE.subnet>[] = ["addressPrefix", "addressPrefixes[*]"];

export const GCP_SUBNET_RANGES: readonly InputPath<typeof GCP.subnet>[] = [
    "ipCidrRange",
    "secondaryIpRanges[*].ipCidrRange",
];

/** Standalone peerings. An inline one has the inputs of azure-native's. */
export const PEERINGS: Table<"network" | "remote", "complete"> = {
    [NATIVE.peering]: {
        network: "virtualNetworkName",
        remote: "remoteVirtualNetwork.id",
        complete: "peerCompleteVnets",
    },
    [CLASSIC.peering]: {
        network: "virtualNetworkName",
        remote: "remoteVirtualNetworkId",
        complete: "peerCompleteVirtualNetworksEnabled",
    },
    [GCP.peering]: { network: "network", remote: "peerNetwork" },
} satisfies Rows<AnyCloud<"peering">, "network" | "remote", "complete">;

export const CLUSTERS: Table<"pools", "authorizedRanges"> = {
    [NATIVE.cluster]: { pools: "agentPoolProfiles[*]", authorizedRanges: "apiServerAccessProfile.authorizedIPRanges" },
    [CLASSIC.cluster]: { pools: "defaultNodePool", authorizedRanges: "apiServerAccessProfile.authorizedIpRanges" },
    [GCP.cluster]: { pools: "nodePools[*]" },
} satisfies Rows<AnyCloud<"cluster">, "pools", "authorizedRanges">;

/** Standalone pools. An inline pool has the inputs of its provider's standalone one. */
export const POOLS: Table<"cluster" | "count" | "autoscaling" | "nodeSubnet", "podSubnet"> = {
    [NATIVE.pool]: {
        cluster: "resourceName",
        count: "count",
        autoscaling: "enableAutoScaling",
        nodeSubnet: "vnetSubnetID",
        podSubnet: "podSubnetID",
    },
    [CLASSIC.pool]: {
        cluster: "kubernetesClusterId",
        count: "nodeCount",
        autoscaling: "autoScalingEnabled",
        nodeSubnet: "vnetSubnetId",
        podSubnet: "podSubnetId",
    },
    [GCP.pool]: {
        cluster: "cluster",
        count: "nodeCount",
        autoscaling: "autoscaling",
        nodeSubnet: "networkConfig.subnetwork",
    },
} satisfies Rows<AnyCloud<"pool">, "cluster" | "count" | "autoscaling" | "nodeSubnet", "podSubnet">;

export const AKS_SERVICE_RANGES: readonly InputPath<Azure<"cluster">>[] = [
    "networkProfile.serviceCidr",
    "networkProfile.serviceCidrs[*]",
];

const AKS_RANGES = [...AKS_SERVICE_RANGES, "networkProfile.podCidr", "networkProfile.podCidrs[*]"];

/** The CIDR blocks that clusters and pools take. */
export const CLUSTER_RANGES: Readonly<Record<string, readonly string[] | undefined>> = {
    [NATIVE.cluster]: AKS_RANGES,
    [CLASSIC.cluster]: AKS_RANGES,
    [GCP.cluster]: [
        "clusterIpv4Cidr",
        "ipAllocationPolicy.clusterIpv4CidrBlock",
        "ipAllocationPolicy.servicesIpv4CidrBlock",
        "privateClusterConfig.masterIpv4CidrBlock",
        "nodePools[*].networkConfig.podIpv4CidrBlock",
    ] satisfies InputPath<typeof GCP.cluster>[],
    [GCP.pool]: ["networkConfig.podIpv4CidrBlock"] satisfies InputPath<typeof GCP.pool>[],
};

/** A GKE cluster either names each secondary range that it uses, or gives a block for GKE to create. */
export const GKE_RANGES: readonly Record<"name" | "block", InputPath<typeof GCP.cluster>>[] = [
    { name: "ipAllocationPolicy.clusterSecondaryRangeName", block: "ipAllocationPolicy.clusterIpv4CidrBlock" },
    { name: "ipAllocationPolicy.servicesSecondaryRangeName", block: "ipAllocationPolicy.servicesIpv4CidrBlock" },
];
