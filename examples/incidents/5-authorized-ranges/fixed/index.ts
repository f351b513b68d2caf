import * as containerservice from "@pulumi/azure/containerservice";

// The ranges were cleared with `az aks update`, and the block was removed.
new containerservice.KubernetesCluster("aks", {
    resourceGroupName: "platform",
    location: "westeurope",
    dnsPrefix: "aks",
    identity: { type: "SystemAssigned" },
    defaultNodePool: { name: "system", vmSize: "Standard_D4s_v5", nodeCount: 2 },
});
