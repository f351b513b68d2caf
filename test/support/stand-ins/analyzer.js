#!/usr/bin/env node
// Stands in for pulumi-analyzer-policy: starts the pack in the working directory on the pack's own SDK.
require("./exit-with-parent");
const entry = require.resolve("@pulumi/pulumi/cmd/run-policy-pack", { paths: [process.cwd()] });
process.argv[1] = entry;
require(entry);
