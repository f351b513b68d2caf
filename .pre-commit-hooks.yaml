- id: netguard
  name: NetGuard
  description: Runs each changed Pulumi project with no cloud, and refuses changes that delete subnets or replace clusters.
  language: node
  entry: netguard check
  args: ["--"]
  # One process for all files, so that each project is checked once.
  require_serial: true
