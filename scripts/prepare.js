// Builds the package when npm installs it from git. In a global install, as pre-commit's is, npm's own
// step to fetch the build tools inherits `--global` and fetches none, so that is made up for here.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const root = path.join(__dirname, "..");
const npm = (...args) =>
    execFileSync("npm", [...args, "--global=false", "--location=project"], {
        cwd: root,
        stdio: ["ignore", 2, 2],
        shell: process.platform === "win32",
    });

if (!fs.existsSync(path.join(root, "node_modules/esbuild"))) npm("ci", "--include=dev", "--ignore-scripts");
npm("run", "--silent", "build");
