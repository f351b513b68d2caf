import * as network from "@pulumi/azure-native/network";

// The order that Azure returns for this deployed subnet. A new subnet would be alphabetical.
const services = ["Microsoft.KeyVault", "Microsoft.Storage", "Microsoft.Sql"];

new network.Subnet("data", {
    resourceGroupName: "platform",
    virtualNetworkName: "hub",
    addressPrefix: "10.10.4.0/24",
    serviceEndpoints: services.map((service) => ({ service })),
});
