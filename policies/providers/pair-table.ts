import type { InputPath } from "./sdk-types";
import { CLASSIC, GCP, NATIVE } from "./tokens";
import { NATIVE_RELEASES } from "./versions";

interface Particulars {
    /** What identifies an element of the list; `name` unless given, and null when nothing does. */
    readonly elementName?: string | null;
    /** The first azure-native release that keeps unlisted children, when it is not the usual one. */
    readonly protectedFrom?: string;
    /** The pair exists only before this azure-native release. */
    readonly before?: string;
    /** The provider clears a list that is left out, unless it is also ignored. */
    readonly clearedWhenUnset?: boolean;
    /** The provider replaces the parent to make the list match. */
    readonly replacesParent?: boolean;
}

/** A parent's list whose elements also exist as standalone resources. */
export interface Pair extends Particulars {
    readonly parent: string;
    readonly list: string;
    readonly child: string;
    /** The child's input that holds the parent's name or ID. */
    readonly link: string;
    /** The child's input that holds its own name. */
    readonly childName: string | null;
}

function pair<Parent extends string, Child extends string>(
    parent: Parent,
    list: InputPath<Parent>,
    child: Child,
    link: InputPath<Child>,
    childName: InputPath<Child> | null,
    particulars: Particulars = {},
): Pair {
    return { parent, list, child, link, childName, ...particulars };
}

/** For types and inputs that the installed azure-native no longer has. */
function v2Pair(parent: string, list: string, child: string, link: string, childName: string): Pair {
    return { parent, list, child, link, childName, before: "3.0.0" };
}

const NATIVE_NSG = "azure-native:network:NetworkSecurityGroup";
const NATIVE_RULE = "azure-native:network:SecurityRule";
const NATIVE_ROUTE = "azure-native:network:Route";
const NATIVE_VAULT = "azure-native:keyvault:Vault";
const CLASSIC_NSG = "azure:network/networkSecurityGroup:NetworkSecurityGroup";
const CLASSIC_RULE = "azure:network/networkSecurityRule:NetworkSecurityRule";
const CLASSIC_ROUTE = "azure:network/route:Route";
const CLASSIC_POLICY = "azure:keyvault/accessPolicy:AccessPolicy";
const VAULT = { elementName: "objectId", protectedFrom: NATIVE_RELEASES.keepsAccessPolicies };
const UNNAMED = { elementName: null };

// prettier-ignore
export const PAIRS: readonly Pair[] = [
    // azure-native
    pair(NATIVE.network, "subnets", NATIVE.subnet, "virtualNetworkName", "subnetName"),
    pair(NATIVE.network, "virtualNetworkPeerings", NATIVE.peering, "virtualNetworkName", "virtualNetworkPeeringName"),
    pair(NATIVE_NSG, "securityRules", NATIVE_RULE, "networkSecurityGroupName", "securityRuleName"),
    pair(NATIVE.routeTable, "routes", NATIVE_ROUTE, "routeTableName", "routeName"),
    pair("azure-native:network:LoadBalancer", "backendAddressPools", "azure-native:network:LoadBalancerBackendAddressPool", "loadBalancerName", "backendAddressPoolName"),
    pair("azure-native:network:LoadBalancer", "inboundNatRules", "azure-native:network:InboundNatRule", "loadBalancerName", "inboundNatRuleName"),
    pair("azure-native:network:VirtualNetworkGateway", "natRules", "azure-native:network:VirtualNetworkGatewayNatRule", "virtualNetworkGatewayName", "natRuleName"),
    pair("azure-native:network:VirtualHub", "virtualHubRouteTableV2s", "azure-native:network:VirtualHubRouteTableV2", "virtualHubName", "routeTableName"),
    pair("azure-native:network:ExpressRouteGateway", "expressRouteConnections", "azure-native:network:ExpressRouteConnection", "expressRouteGatewayName", "connectionName"),
    pair("azure-native:network:ExpressRouteCircuit", "authorizations", "azure-native:network:ExpressRouteCircuitAuthorization", "circuitName", "authorizationName"),
    pair("azure-native:network:ExpressRouteCircuit", "peerings", "azure-native:network:ExpressRouteCircuitPeering", "circuitName", "peeringName"),
    pair("azure-native:network:ExpressRouteCircuitPeering", "connections", "azure-native:network:ExpressRouteCircuitConnection", "peeringName", "connectionName"),
    pair("azure-native:network:RouteFilter", "rules", "azure-native:network:RouteFilterRule", "routeFilterName", "ruleName"),
    pair("azure-native:network:ServiceEndpointPolicy", "serviceEndpointPolicyDefinitions", "azure-native:network:ServiceEndpointPolicyDefinition", "serviceEndpointPolicyName", "serviceEndpointPolicyDefinitionName"),
    pair("azure-native:network:VpnGateway", "connections", "azure-native:network:VpnConnection", "gatewayName", "connectionName"),
    pair("azure-native:network:VpnGateway", "natRules", "azure-native:network:NatRule", "gatewayName", "natRuleName"),
    pair("azure-native:trafficmanager:Profile", "endpoints", "azure-native:trafficmanager:Endpoint", "profileName", "endpointName"),
    pair(NATIVE_VAULT, "properties.accessPolicies", "azure-native:keyvault:AccessPolicy", "vaultName", "policy.objectId", VAULT),
    pair("azure-native:servicebus:Namespace", "privateEndpointConnections", "azure-native:servicebus:PrivateEndpointConnection", "namespaceName", "privateEndpointConnectionName", UNNAMED),
    pair("azure-native:eventhub:Namespace", "privateEndpointConnections", "azure-native:eventhub:PrivateEndpointConnection", "namespaceName", "privateEndpointConnectionName", UNNAMED),
    pair("azure-native:relay:Namespace", "privateEndpointConnections", "azure-native:relay:PrivateEndpointConnection", "namespaceName", "privateEndpointConnectionName", UNNAMED),
    pair("azure-native:powerbi:PowerBIResource", "privateEndpointConnections", "azure-native:powerbi:PrivateEndpointConnection", "azureResourceName", "privateEndpointName", UNNAMED),
    pair("azure-native:synapse:Workspace", "privateEndpointConnections", "azure-native:synapse:PrivateEndpointConnection", "workspaceName", "privateEndpointConnectionName", UNNAMED),
    pair("azure-native:deviceupdate:Account", "privateEndpointConnections", "azure-native:deviceupdate:PrivateEndpointConnection", "accountName", "privateEndpointConnectionName", UNNAMED),
    pair("azure-native:digitaltwins:DigitalTwin", "privateEndpointConnections", "azure-native:digitaltwins:PrivateEndpointConnection", "resourceName", "privateEndpointConnectionName", UNNAMED),
    v2Pair("azure-native:network:Profile", "endpoints", "azure-native:network:Endpoint", "profileName", "endpointName"),
    v2Pair("azure-native:network:VpnServerConfiguration", "configurationPolicyGroups", "azure-native:network:ConfigurationPolicyGroup", "vpnServerConfigurationName", "configurationPolicyGroupName"),
    { ...v2Pair("azure-native:hardwaresecuritymodules:CloudHsmCluster", "privateEndpointConnections", "azure-native:hardwaresecuritymodules:CloudHsmClusterPrivateEndpointConnection", "cloudHsmClusterName", "peConnectionName"), ...UNNAMED },

    // Azure classic
    pair(CLASSIC.network, "subnets", CLASSIC.subnet, "virtualNetworkName", "name"),
    pair(CLASSIC.network, "dnsServers", "azure:network/virtualNetworkDnsServers:VirtualNetworkDnsServers", "virtualNetworkId", null, UNNAMED),
    pair(CLASSIC_NSG, "securityRules", CLASSIC_RULE, "networkSecurityGroupName", "name"),
    pair(CLASSIC.routeTable, "routes", CLASSIC_ROUTE, "routeTableName", "name"),
    pair("azure:network/virtualHubRouteTable:VirtualHubRouteTable", "routes", "azure:network/virtualHubRouteTableRoute:VirtualHubRouteTableRoute", "routeTableId", "name"),
    pair("azure:network/iPGroup:IPGroup", "cidrs", "azure:network/iPGroupCIDR:IPGroupCIDR", "ipGroupId", null, { ...UNNAMED, clearedWhenUnset: true }),
    pair("azure:keyvault/keyVault:KeyVault", "accessPolicies", CLASSIC_POLICY, "keyVaultId", "objectId", { elementName: "objectId" }),
    pair("azure:storage/account:Account", "networkRules", "azure:storage/accountNetworkRules:AccountNetworkRules", "storageAccountId", null, UNNAMED),

    // A parent of one Azure provider with a child of the other
    pair(NATIVE.network, "subnets", CLASSIC.subnet, "virtualNetworkName", "name"),
    pair(NATIVE.network, "virtualNetworkPeerings", CLASSIC.peering, "virtualNetworkName", "name"),
    pair(NATIVE_NSG, "securityRules", CLASSIC_RULE, "networkSecurityGroupName", "name"),
    pair(NATIVE.routeTable, "routes", CLASSIC_ROUTE, "routeTableName", "name"),
    pair(NATIVE_VAULT, "properties.accessPolicies", CLASSIC_POLICY, "keyVaultId", "objectId", VAULT),
    pair(CLASSIC.network, "subnets", NATIVE.subnet, "virtualNetworkName", "subnetName"),
    pair(CLASSIC_NSG, "securityRules", NATIVE_RULE, "networkSecurityGroupName", "securityRuleName"),
    pair(CLASSIC.routeTable, "routes", NATIVE_ROUTE, "routeTableName", "routeName"),

    // GCP
    pair(GCP.cluster, "nodePools", GCP.pool, "cluster", "name", { replacesParent: true }),
    pair("gcp:compute/securityPolicy:SecurityPolicy", "rules", "gcp:compute/securityPolicyRule:SecurityPolicyRule", "securityPolicy", null, UNNAMED),
    pair("gcp:compute/regionSecurityPolicy:RegionSecurityPolicy", "rules", "gcp:compute/regionSecurityPolicyRule:RegionSecurityPolicyRule", "securityPolicy", null, UNNAMED),
    pair("gcp:compute/routerNat:RouterNat", "natIps", "gcp:compute/routerNatAddress:RouterNatAddress", "routerNat", null, UNNAMED),
    pair("gcp:compute/routerNat:RouterNat", "drainNatIps", "gcp:compute/routerNatAddress:RouterNatAddress", "routerNat", null, UNNAMED),
    pair("gcp:compute/instanceGroup:InstanceGroup", "instances", "gcp:compute/instanceGroupMembership:InstanceGroupMembership", "instanceGroup", null, UNNAMED),
];

/** Types whose name is unique only within another resource, and the input that names that one. */
export const OUTER_NAME_INPUTS: Readonly<Record<string, string>> = {
    [NATIVE.subnet]: "virtualNetworkName",
    [CLASSIC.subnet]: "virtualNetworkName",
    "azure-native:network:ExpressRouteCircuitPeering": "circuitName",
    "azure:network/virtualHubRouteTable:VirtualHubRouteTable": "virtualHubId",
    "gcp:compute/routerNat:RouterNat": "router",
};
