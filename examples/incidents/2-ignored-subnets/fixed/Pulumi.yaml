name: ignored-subnets
runtime: nodejs
description: The hub with neither the list nor the option.
