import * as network from "@pulumi/azure-native/network";

// A current provider keeps the subnets while `subnets` is unset and not ignored.
const hub = new network.VirtualNetwork("hub", {
    resourceGroupName: "platform",
    addressSpace: { addressPrefixes: ["10.10.0.0/16"] },
});

new network.Subnet("aks-nodes", {
    resourceGroupName: "platform",
    virtualNetworkName: hub.name,
    addressPrefix: "10.10.0.0/22",
});
