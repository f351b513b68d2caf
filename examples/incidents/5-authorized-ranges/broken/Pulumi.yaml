name: authorized-ranges
runtime: nodejs
description: An AKS cluster whose authorized ranges were emptied.
