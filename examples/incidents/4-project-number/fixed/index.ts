import * as gcp from "@pulumi/gcp";

// The number stays, since the stack is deployed with it. `selfLink` is what Google stores. A new stack would use the ID.
const provider = new gcp.Provider("google", { project: "123456789012" });

const vpc = new gcp.compute.Network("vpc", { autoCreateSubnetworks: false }, { provider });

const nodes = new gcp.compute.Subnetwork(
    "nodes",
    { network: vpc.selfLink, region: "europe-west1", ipCidrRange: "10.20.0.0/20" },
    { provider },
);

new gcp.container.Cluster(
    "gke",
    { location: "europe-west1", initialNodeCount: 1, network: vpc.selfLink, subnetwork: nodes.selfLink },
    { provider },
);
