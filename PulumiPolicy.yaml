runtime: nodejs
description: Stops updates that delete subnets or replace clusters on Azure and GCP.
