name: aks-extra-pools
runtime: nodejs
description: An AKS cluster with an inline system pool and standalone user pools.
