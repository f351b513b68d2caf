name: hub-and-spoke
runtime: nodejs
description: A hub with a firewall, and spokes that route through it.
