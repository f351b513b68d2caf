import { UNKNOWN } from "../../../../policies/model/values";
import { from } from "../../../support/stacks";
import {
    agentPool,
    aks,
    classicAks,
    classicSubnet,
    gke,
    nodePool,
    passes,
    peering,
    reports,
    subnet,
    subnetwork,
    vault,
    vnet,
    vpc,
} from "./shapes";

const space = (...addressPrefixes) => ({ addressSpace: { addressPrefixes } });
const hub = vnet(space("10.10.0.0/16"));
const at = (addressPrefix, rest = {}) => subnet({ addressPrefix }, rest);
const autoscaling = { minNodeCount: 1, maxNodeCount: 9 };
const ignoring = (shape, ...ignore) => ({ it: shape({}, { ignore }) });
const gcpPeers = (far) => ({
    vpc: vpc(),
    far: vpc(),
    a: subnetwork({ ipCidrRange: far.ipCidrRange }),
    b: subnetwork({ network: from("far"), ...far }),
    link: {
        type: "gcp:compute/networkPeering:NetworkPeering",
        inputs: { network: from("vpc"), peerNetwork: from("far") },
    },
});
const services = (serviceCidr) =>
    aks({ networkProfile: { serviceCidr }, agentPoolProfiles: [{ vnetSubnetID: from("nodes") }] });

export default {
    "autoscaler-fixed-count": {
        "an inline AKS pool": reports(
            "aks",
            { aks: aks({ agentPoolProfiles: [{ count: 1 }, { count: 0, enableAutoScaling: true }] }) },
            { says: ['"agentPoolProfiles[*].count"', "refresh"] },
        ),
        "another element ignored": reports("aks", {
            aks: aks(
                { agentPoolProfiles: [{ count: 1, enableAutoScaling: true }] },
                { ignore: ["agentPoolProfiles[1].count"] },
            ),
        }),
        "a standalone AKS pool, ignored": passes({
            user: agentPool({ count: 1, enableAutoScaling: true }, { ignore: ["count"] }),
        }),
        "not autoscaled": passes({ user: agentPool({ count: 1, enableAutoScaling: false }) }),
        "classic, in both spellings": reports("a b", {
            a: classicAks({ defaultNodePool: { nodeCount: 1, autoScalingEnabled: true } }),
            b: classicAks({ defaultNodePool: { nodeCount: 1, enableAutoScaling: true } }),
        }),
        "a GKE pool": reports("work", { work: nodePool({ nodeCount: 1, autoscaling }) }),
        "an initial count": passes({ work: nodePool({ initialNodeCount: 1, autoscaling }) }),
        "the cluster's opt-out": passes({
            gke: gke({ ignoreNodeCountChanges: true, nodePools: [{ nodeCount: 1, autoscaling }] }),
        }),
    },
    "ignore-changes-no-effect": {
        "real inputs": passes(
            ignoring(
                vnet,
                "tags",
                'tags["a.b"]',
                "tags.Anything",
                "subnets[*].routeTable",
                "subnets[0]",
                "addressSpace.*",
                "*",
            ),
        ),
        "a name from a newer provider": passes(ignoring(vnet, "quantumPeering", "addressSpace.quantum")),
        malformed: reports("it it it", ignoring(vnet, "subnets[", ".tags", "")),
        "output-only": reports("it", ignoring(subnet, "ipConfigurations"), { says: ["output"] }),
        "output-only in a list": reports("it", ignoring(aks, "agentPoolProfiles[*].provisioningState")),
        "letter case": reports("it", ignoring(subnet, "RouteTable.ID"), { says: ['write "routeTable.id"'] }),
        snake_case: reports("it", ignoring(aks, "agent_pool_profiles[*].count"), {
            says: ['write "agentPoolProfiles[*].count"'],
        }),
        "one letter": reports("it", ignoring(vnet, "tag"), { says: ['write "tags"'] }),
        "a list without an index": reports("it", ignoring(aks, "agentPoolProfiles.count"), {
            says: ['write "agentPoolProfiles[*].count"'],
        }),
        "a block with an index": reports("it", ignoring(classicAks, "default_node_pool[0].node_count"), {
            says: ['write "defaultNodePool.nodeCount"'],
        }),
        "nearly a child list": reports("it", ignoring(vnet, "Subnets"), {
            says: ["delete the entry"],
            neverSays: ["write"],
        }),
        "nearly the object that holds one": reports("it", ignoring(vault, "Properties"), {
            says: ["delete the entry"],
        }),
        "an input of another provider version": passes({ it: vnet({ etag: "x" }, { ignore: ["etag"] }) }),
        "labels that GCP diffs": passes(ignoring(gke, "effectiveLabels", "pulumiLabels")),
    },
    "address-range-conflict": {
        "the narrower of two": reports(
            "b",
            { hub, a: at("10.10.2.0/24"), b: at("10.10.2.128/25") },
            { neverSays: ["10.10"] },
        ),
        "the new one of two": reports("a", { hub, a: at("10.10.2.0/24"), b: at("10.10.2.128/25", { outputs: {} }) }),
        neighbours: passes({ hub, a: at("10.10.2.0/24"), b: at("10.10.3.0/24") }),
        "inline against classic": reports("b", {
            hub: vnet({ subnets: [{ name: "a", addressPrefix: "10.0.0.0/16" }] }),
            b: classicSubnet({ addressPrefixes: ["10.0.1.0/24"] }),
        }),
        "one subnet, declared both ways": passes({
            hub: vnet({ subnets: [{ name: "A", addressPrefix: "10.0.0.0/24" }] }),
            a: subnet({ subnetName: "a", addressPrefix: "10.0.0.0/24" }),
        }),
        "one block in both inputs": passes({
            hub,
            a: subnet({ addressPrefix: "10.10.2.0/24", addressPrefixes: ["10.10.2.0/24"] }),
        }),
        "a network managed elsewhere": reports("b", {
            a: subnet({ virtualNetworkName: "x", addressPrefix: "10.0.0.0/8" }),
            b: subnet({ virtualNetworkName: "X", addressPrefix: "10.1.0.0/16" }),
        }),
        "networks that cannot be told": passes({
            a: subnet({ virtualNetworkName: UNKNOWN, addressPrefix: "10.0.0.0/8" }),
            b: subnet({ virtualNetworkName: UNKNOWN, addressPrefix: "10.0.0.0/8" }),
        }),
        IPv6: reports("b", { hub: vnet(space("fd00::/48")), a: at("fd00::/63"), b: at("FD00:0:0:1::/64") }),
        "IPv4 beside IPv6": passes({ hub: vnet(), a: at("::/0"), b: at("0.0.0.0/0") }),
        "outside the space": reports("a", { hub, a: at("10.11.0.0/24") }),
        "wider than the space": reports("a", { hub, a: at("10.10.0.0/15") }),
        "a partly unknown space": passes(
            { hub: vnet(space("10.10.0.0/16", UNKNOWN)), a: at("10.11.0.0/24") },
            { doubts: 1 },
        ),
        "an ignored space": passes({
            hub: vnet(space("10.10.0.0/16"), { ignore: ["addressSpace"] }),
            a: at("10.11.0.0/24"),
        }),
        "a space from IPAM": passes({
            hub: vnet({ addressSpace: { addressPrefixes: ["10.10.0.0/16"], ipamPoolPrefixAllocations: [{}] } }),
            a: at("10.11.0.0/24"),
        }),
        malformed: reports("a b c d e", {
            a: at("010.0.0.0/8"),
            b: at("10.0.0/24"),
            c: at("10.0.0.0/33"),
            d: at("10.0.0.0"),
            e: at("/24"),
        }),
        "host bits on Azure": reports("a", { a: at("10.0.1.5/24") }, { says: ["InvalidCIDRNotation"] }),
        "sizes that Google fills in": passes({
            gke: gke({ ipAllocationPolicy: { clusterIpv4CidrBlock: "/14", servicesIpv4CidrBlock: "" } }),
            a: subnetwork({ ipCidrRange: "/22", reservedInternalRange: "r" }),
        }),
        "a peering, once for both sides": reports("back", {
            hub,
            spoke: vnet(space("10.10.8.0/24")),
            out: peering(),
            back: peering({ virtualNetworkName: from("spoke"), remoteVirtualNetwork: { id: from("hub") } }),
        }),
        "an inline peering": reports("spoke", {
            hub,
            spoke: vnet({
                ...space("10.10.8.0/24"),
                virtualNetworkPeerings: [{ remoteVirtualNetwork: { id: from("hub") } }],
            }),
        }),
        "a peering of some subnets": passes({
            hub,
            spoke: vnet(space("10.10.8.0/24")),
            out: peering({ peerCompleteVnets: false }),
        }),
        "overlapping networks that are not peered": passes({ hub, spoke: hub }),
        "GCP peers": reports("link", gcpPeers({ ipCidrRange: "10.0.0.0/24" })),
        "GCP peers with a migration range": passes(gcpPeers({ ipCidrRange: "10.0.0.0/24", purpose: "PEER_MIGRATION" })),
        "a GCP subnetwork's own secondary range": reports("a", {
            vpc: vpc(),
            a: subnetwork({ ipCidrRange: "10.0.0.0/16", secondaryIpRanges: [{ ipCidrRange: "10.0.8.0/24" }] }),
        }),
        "GCP namesakes in two regions": reports("b", {
            vpc: vpc(),
            a: subnetwork({ name: "n", region: "r1", ipCidrRange: "10.0.0.0/16" }),
            b: subnetwork({ name: "n", region: "r2", ipCidrRange: "10.0.8.0/24" }),
        }),
        "a service range on the cluster's subnet": reports("aks", {
            hub,
            nodes: at("10.10.0.0/24"),
            aks: services("10.10.0.0/16"),
        }),
        "a service range on another subnet": passes({
            hub,
            nodes: at("10.10.0.0/24"),
            other: at("10.10.9.0/24"),
            aks: services("10.10.9.0/24"),
        }),
    },
    "network-unprotected": {
        "by default": passes({ hub }),
        "in a matching stack": reports(
            "gke hub",
            { hub, gke: gke(), work: nodePool(), kept: vnet({}, { protect: true }) },
            { options: { stacks: ["pr*"] } },
        ),
        "in another stack": passes({ hub }, { options: { stacks: ["pro", "prod-*"] } }),
    },
};
