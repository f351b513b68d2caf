import * as network from "@pulumi/azure-native/network";

// Alphabetical, but Azure returns this subnet's endpoints in the order of ../cloud.json.
const services = ["Microsoft.KeyVault", "Microsoft.Sql", "Microsoft.Storage"];

new network.Subnet("data", {
    resourceGroupName: "platform",
    virtualNetworkName: "hub",
    addressPrefix: "10.10.4.0/24",
    serviceEndpoints: services.map((service) => ({ service })),
});
