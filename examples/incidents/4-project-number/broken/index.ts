import * as gcp from "@pulumi/gcp";

// With the project number here, each `id` below holds it, while Google stores the project ID.
const provider = new gcp.Provider("google", { project: "123456789012" });

const vpc = new gcp.compute.Network("vpc", { autoCreateSubnetworks: false }, { provider });

const nodes = new gcp.compute.Subnetwork(
    "nodes",
    { network: vpc.id, region: "europe-west1", ipCidrRange: "10.20.0.0/20" },
    { provider },
);

new gcp.container.Cluster(
    "gke",
    { location: "europe-west1", initialNodeCount: 1, network: vpc.id, subnetwork: nodes.id },
    { provider },
);
