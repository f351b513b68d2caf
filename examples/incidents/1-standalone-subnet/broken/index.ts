import * as network from "@pulumi/azure-native/network";

// Before 2.8.0, any update of the network deletes the subnets that it does not list.
const oldProvider = { version: "1.104.0" };

const hub = new network.VirtualNetwork(
    "hub",
    { resourceGroupName: "platform", addressSpace: { addressPrefixes: ["10.10.0.0/16"] } },
    oldProvider,
);

new network.Subnet(
    "aks-nodes",
    { resourceGroupName: "platform", virtualNetworkName: hub.name, addressPrefix: "10.10.0.0/22" },
    oldProvider,
);
