import * as containerservice from "@pulumi/azure-native/containerservice";
import * as network from "@pulumi/azure-native/network";
import * as resources from "@pulumi/azure-native/resources";

const resourceGroupName = new resources.ResourceGroup("kubernetes", { location: "westeurope" }).name;

const vnet = new network.VirtualNetwork("vnet", {
    resourceGroupName,
    addressSpace: { addressPrefixes: ["10.8.0.0/16"] },
});
const subnet = (name: string, addressPrefix: string) =>
    new network.Subnet(name, { resourceGroupName, virtualNetworkName: vnet.name, addressPrefix });
const scaling = { enableAutoScaling: true, count: 2, minCount: 2, maxCount: 6 };

// AKS needs one inline pool, so mixing the two styles is right here.
const cluster = new containerservice.ManagedCluster(
    "aks",
    {
        resourceGroupName,
        dnsPrefix: "aks",
        identity: { type: "SystemAssigned" },
        networkProfile: {
            networkPlugin: "azure",
            networkPluginMode: "overlay",
            serviceCidr: "172.20.0.0/16",
            dnsServiceIP: "172.20.0.10",
        },
        apiServerAccessProfile: { authorizedIPRanges: ["203.0.113.0/24"] },
        agentPoolProfiles: [
            {
                name: "system",
                mode: "System",
                vmSize: "Standard_D4s_v5",
                vnetSubnetID: subnet("system", "10.8.0.0/24").id,
                ...scaling,
            },
        ],
    },
    { ignoreChanges: ["agentPoolProfiles[*].count"] },
);

for (const [name, addressPrefix] of Object.entries({ apps: "10.8.4.0/22", batch: "10.8.8.0/22" })) {
    new containerservice.AgentPool(
        name,
        {
            resourceGroupName,
            resourceName: cluster.name,
            mode: "User",
            vmSize: "Standard_D8s_v5",
            vnetSubnetID: subnet(name, addressPrefix).id,
            ...scaling,
        },
        { ignoreChanges: ["count"] },
    );
}
