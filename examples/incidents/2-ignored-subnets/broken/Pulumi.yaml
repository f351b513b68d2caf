name: ignored-subnets
runtime: nodejs
description: A hub that ignores its subnets, while others add their own.
