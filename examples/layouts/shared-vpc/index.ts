import * as gcp from "@pulumi/gcp";

const region = "europe-west1";
const host = new gcp.compute.SharedVPCHostProject("host", { project: "example-host" });
const vpc = new gcp.compute.Network("shared", { project: host.project, autoCreateSubnetworks: false });

["shop", "billing"].forEach((team, index) => {
    const service = new gcp.compute.SharedVPCServiceProject(team, {
        hostProject: host.project,
        serviceProject: `example-${team}`,
    });

    // Range names need to be unique only within a subnetwork.
    const subnetwork = new gcp.compute.Subnetwork(team, {
        project: host.project,
        network: vpc.selfLink,
        region,
        ipCidrRange: `10.0.${index * 4}.0/22`,
        secondaryIpRanges: [
            { rangeName: "pods", ipCidrRange: `10.${16 + index}.0.0/16` },
            { rangeName: "services", ipCidrRange: `10.1.${index * 16}.0/20` },
        ],
    });

    new gcp.container.Cluster(team, {
        project: service.serviceProject,
        location: region,
        enableAutopilot: true,
        network: vpc.selfLink,
        subnetwork: subnetwork.selfLink,
        ipAllocationPolicy: { clusterSecondaryRangeName: "pods", servicesSecondaryRangeName: "services" },
    });
});
