name: authorized-ranges
runtime: nodejs
description: The cluster after its ranges were really cleared.
