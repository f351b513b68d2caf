name: standalone-subnet
runtime: nodejs
description: A standalone subnet on a bare network, on azure-native 1.
