import * as containerservice from "@pulumi/azure/containerservice";

// The empty list never reaches Azure, so the ranges that the cluster had stay in force.
new containerservice.KubernetesCluster("aks", {
    resourceGroupName: "platform",
    location: "westeurope",
    dnsPrefix: "aks",
    identity: { type: "SystemAssigned" },
    defaultNodePool: { name: "system", vmSize: "Standard_D4s_v5", nodeCount: 2 },
    apiServerAccessProfile: { authorizedIpRanges: [] },
});
