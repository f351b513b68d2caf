import * as network from "@pulumi/azure-native/network";

const hub = new network.VirtualNetwork("hub", {
    resourceGroupName: "platform",
    addressSpace: { addressPrefixes: ["10.10.0.0/16"] },
    tags: { owner: "platform" },
});

new network.Subnet("bastion", {
    resourceGroupName: "platform",
    virtualNetworkName: hub.name,
    addressPrefix: "10.10.8.0/26",
});
