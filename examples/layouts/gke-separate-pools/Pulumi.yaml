name: gke-separate-pools
runtime: nodejs
description: A GKE cluster with its default pool removed and pools of its own.
