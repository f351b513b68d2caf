import * as network from "@pulumi/azure-native/network";
import * as resources from "@pulumi/azure-native/resources";
import * as pulumi from "@pulumi/pulumi";

const resourceGroupName = new resources.ResourceGroup("connectivity", { location: "westeurope" }).name;

// The hub owns all of its subnets, so it lists them. Its peerings are standalone, so it does not list those.
const hub = new network.VirtualNetwork("hub", {
    resourceGroupName,
    addressSpace: { addressPrefixes: ["10.0.0.0/22"] },
    subnets: [
        { name: "GatewaySubnet", addressPrefix: "10.0.0.0/27" },
        { name: "AzureFirewallSubnet", addressPrefix: "10.0.0.64/26" },
        { name: "AzureBastionSubnet", addressPrefix: "10.0.0.128/26" },
    ],
});

class Spoke extends pulumi.ComponentResource {
    constructor(name: string, octet: number) {
        super("example:network:Spoke", name);
        const parent = { parent: this };
        const spoke = new network.VirtualNetwork(
            name,
            { resourceGroupName, addressSpace: { addressPrefixes: [`10.${octet}.0.0/16`] } },
            parent,
        );

        const table = new network.RouteTable(name, { resourceGroupName, disableBgpRoutePropagation: true }, parent);
        new network.Route(
            `${name}-egress`,
            {
                resourceGroupName,
                routeTableName: table.name,
                addressPrefix: "0.0.0.0/0",
                nextHopType: "VirtualAppliance",
                nextHopIpAddress: "10.0.0.68",
            },
            parent,
        );

        const guard = new network.NetworkSecurityGroup(name, { resourceGroupName, flushConnection: false }, parent);
        new network.SecurityRule(
            `${name}-https`,
            {
                resourceGroupName,
                networkSecurityGroupName: guard.name,
                priority: 100,
                direction: "Inbound",
                access: "Allow",
                protocol: "Tcp",
                sourceAddressPrefix: "10.0.0.0/22",
                sourcePortRange: "*",
                destinationAddressPrefix: "*",
                destinationPortRange: "443",
            },
            parent,
        );

        new network.Subnet(
            `${name}-workload`,
            {
                resourceGroupName,
                virtualNetworkName: spoke.name,
                addressPrefix: `10.${octet}.1.0/24`,
                routeTable: { id: table.id },
                networkSecurityGroup: { id: guard.id },
            },
            parent,
        );

        const peer = (label: string, from: network.VirtualNetwork, to: network.VirtualNetwork) =>
            new network.VirtualNetworkPeering(
                label,
                {
                    resourceGroupName,
                    virtualNetworkName: from.name,
                    remoteVirtualNetwork: { id: to.id },
                    allowForwardedTraffic: true,
                },
                parent,
            );
        peer(`${name}-to-hub`, spoke, hub);
        peer(`hub-to-${name}`, hub, spoke);
    }
}

new Spoke("shop", 1);
new Spoke("billing", 2);
