// Uses parts of the provider SDKs without naming them as Go code usually does.
package main

import (
	"encoding/json"
	"reflect"

	"github.com/pulumi/pulumi-azure-native-sdk/network/v3"
	_ "github.com/pulumi/pulumi-gcp/sdk/v9/go/gcp/container"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

type hasPrefixes interface {
	AddressPrefixes() pulumi.StringArrayOutput
}

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		// The type of this output comes from Pulumi's registry.
		space := pulumi.String("10.9.0.0/16").ToStringOutput().ApplyT(func(prefix string) network.AddressSpace {
			return network.AddressSpace{AddressPrefixes: []string{prefix}}
		})
		args := &network.VirtualNetworkArgs{ResourceGroupName: pulumi.String("platform")}
		shape, err := json.Marshal(args)
		if err != nil {
			return err
		}
		args.Tags = pulumi.StringMap{"shape": pulumi.String(shape)}
		args.Encryption = network.VirtualNetworkEncryptionArgs{
			Enabled:     pulumi.Bool(true),
			Enforcement: network.VirtualNetworkEncryptionEnforcementDropUnencrypted,
		}
		reflect.ValueOf(args).Elem().FieldByName("AddressSpace").Set(reflect.ValueOf(space))
		hub, err := network.NewVirtualNetwork(ctx, "hub", args)
		if err != nil {
			return err
		}
		_, err = network.NewSubnet(ctx, "nodes", &network.SubnetArgs{
			ResourceGroupName:  pulumi.String("platform"),
			VirtualNetworkName: hub.Name,
			AddressPrefixes:    space.(hasPrefixes).AddressPrefixes(),
			IpAllocations: network.SubResourceArray{
				network.SubResourceArgs{Id: hub.DdosProtectionPlan.Id()},
			},
		})
		return err
	})
}
