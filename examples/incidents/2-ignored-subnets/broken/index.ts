import * as network from "@pulumi/azure-native/network";

// The ignored list is still sent, so a tag edit asks Azure to delete the bastion's subnet.
const hub = new network.VirtualNetwork(
    "hub",
    {
        resourceGroupName: "platform",
        addressSpace: { addressPrefixes: ["10.10.0.0/16"] },
        subnets: [],
        tags: { owner: "platform" },
    },
    { ignoreChanges: ["subnets"] },
);

new network.Subnet("bastion", {
    resourceGroupName: "platform",
    virtualNetworkName: hub.name,
    addressPrefix: "10.10.8.0/26",
});
