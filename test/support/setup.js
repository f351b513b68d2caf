const { execFileSync } = require("node:child_process");
const { pulumiCli, ROOT } = require("./tools");

// Tests run the built bundles, and parallel workers must not each install the CLI.
module.exports = () => {
    execFileSync("npm", ["run", "--silent", "build"], { cwd: ROOT, stdio: "inherit" });
    pulumiCli();
};
