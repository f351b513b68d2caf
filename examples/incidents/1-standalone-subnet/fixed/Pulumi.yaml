name: standalone-subnet
runtime: nodejs
description: The same network and subnet, on a current azure-native.
