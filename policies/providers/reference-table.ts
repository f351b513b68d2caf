import type { InputPath } from "./sdk-types";
import { GCP } from "./tokens";

function references<Type extends string>(type: Type, ...paths: InputPath<Type>[]): [string, readonly string[]] {
    return [type, paths];
}

const INTERFACES = ["networkInterfaces[*].network", "networkInterfaces[*].subnetwork"] as const;

/**
 * GCP references that the provider compares as text and replaces the resource over.
 * It is an allowlist, because many other fields require a project number.
 */
export const REPLACING_REFERENCES: ReadonlyMap<string, readonly string[]> = new Map([
    references(GCP.subnet, "network"),
    references(GCP.cluster, "network", "subnetwork"),
    references(GCP.pool, "networkConfig.subnetwork"),
    references(GCP.peering, "network", "peerNetwork"),
    references("gcp:compute/router:Router", "network"),
    references("gcp:compute/route:Route", "network"),
    references("gcp:compute/globalAddress:GlobalAddress", "network"),
    references("gcp:compute/haVpnGateway:HaVpnGateway", "network"),
    references("gcp:compute/vPNGateway:VPNGateway", "network"),
    references("gcp:compute/instanceGroup:InstanceGroup", "network"),
    references("gcp:compute/regionBackendService:RegionBackendService", "network"),
    references("gcp:compute/address:Address", "network", "subnetwork"),
    references("gcp:compute/forwardingRule:ForwardingRule", "network", "subnetwork"),
    references("gcp:compute/globalForwardingRule:GlobalForwardingRule", "network", "subnetwork"),
    references("gcp:compute/regionNetworkEndpointGroup:RegionNetworkEndpointGroup", "network", "subnetwork"),
    references("gcp:compute/networkEndpointGroup:NetworkEndpointGroup", "network"),
    references("gcp:compute/instanceTemplate:InstanceTemplate", ...INTERFACES),
    references("gcp:compute/regionInstanceTemplate:RegionInstanceTemplate", ...INTERFACES),
    references("gcp:compute/routerInterface:RouterInterface", "subnetwork"),
    references("gcp:compute/vPNTunnel:VPNTunnel", "router", "vpnGateway"),
]);
