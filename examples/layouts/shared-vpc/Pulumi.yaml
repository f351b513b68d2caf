name: shared-vpc
runtime: nodejs
description: A host project's network, shared with service projects that each run a cluster.
