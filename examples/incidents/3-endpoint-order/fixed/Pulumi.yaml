name: endpoint-order
runtime: nodejs
description: Service endpoints in Azure's order.
