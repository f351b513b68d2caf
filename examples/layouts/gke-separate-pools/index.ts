import * as gcp from "@pulumi/gcp";

const region = "europe-west1";
const vpc = new gcp.compute.Network("vpc", { autoCreateSubnetworks: false });

const nodes = new gcp.compute.Subnetwork("nodes", {
    network: vpc.id,
    region,
    ipCidrRange: "10.0.0.0/20",
    secondaryIpRanges: [
        { rangeName: "pods", ipCidrRange: "10.4.0.0/14" },
        { rangeName: "batch-pods", ipCidrRange: "10.8.0.0/16" },
        { rangeName: "services", ipCidrRange: "10.0.32.0/20" },
    ],
});

const router = new gcp.compute.Router("egress", { network: vpc.id, region });
new gcp.compute.RouterNat("egress", {
    router: router.name,
    region,
    natIpAllocateOption: "AUTO_ONLY",
    sourceSubnetworkIpRangesToNat: "ALL_SUBNETWORKS_ALL_IP_RANGES",
});

const cluster = new gcp.container.Cluster("gke", {
    location: region,
    network: vpc.id,
    subnetwork: nodes.id,
    removeDefaultNodePool: true,
    initialNodeCount: 1,
    ipAllocationPolicy: { clusterSecondaryRangeName: "pods", servicesSecondaryRangeName: "services" },
    privateClusterConfig: { enablePrivateNodes: true, masterIpv4CidrBlock: "172.16.0.0/28" },
    masterAuthorizedNetworksConfig: { cidrBlocks: [{ cidrBlock: "203.0.113.0/24" }] },
});

new gcp.container.NodePool("general", { cluster: cluster.name, location: region, nodeCount: 2 });

new gcp.container.NodePool(
    "batch",
    {
        cluster: cluster.name,
        location: region,
        initialNodeCount: 1,
        autoscaling: { minNodeCount: 0, maxNodeCount: 9 },
        networkConfig: { podRange: "batch-pods" },
        nodeConfig: { spot: true },
    },
    { ignoreChanges: ["initialNodeCount"] },
);
