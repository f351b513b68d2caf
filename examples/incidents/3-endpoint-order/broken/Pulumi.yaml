name: endpoint-order
runtime: nodejs
description: Service endpoints in another order than Azure's.
