// The current Pulumi CLI and language hosts, built from the Go modules that cli/ and java/ pin.
const { execFileSync } = require("node:child_process");
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const envPaths = require("env-paths");

// The Java host has a module of its own, because it does not compile against the CLI's newer libraries.
const TOOLS = {
    pulumi: { module: "cli", source: "github.com/pulumi/pulumi/pkg/v3/cmd/pulumi" },
    "pulumi-language-java": { module: "java", source: "github.com/pulumi/pulumi-java/pkg/cmd/pulumi-language-java" },
    "pulumi-language-yaml": { module: "cli", source: "github.com/pulumi/pulumi-yaml/cmd/pulumi-language-yaml" },
};

// The YAML host needs a newer Go than many machines have. Go fetches this one like any module.
const GOTOOLCHAIN = "go1.27.3";

const pinsOf = (module) => fs.readFileSync(path.join(__dirname, module, "go.mod"), "utf8");
const versionIn = (module) => /pulumi\/pkg\/v3 v(\S+)/.exec(pinsOf(module))[1];
const VERSION = versionIn("cli");

// Outside the checkout, because a build takes minutes and CI starts from a fresh clone.
const digest = createHash("sha256").update(pinsOf("cli")).update(pinsOf("java")).digest("hex").slice(0, 8);
const BIN = path.join(envPaths("netguard-tests", { suffix: "" }).cache, `pulumi-${VERSION}-${digest}`);

/** The path of `pulumi` or of one of its hosts, which is built on first use. All are in one folder. */
function currentTool(name) {
    const file = path.join(BIN, name);
    if (fs.existsSync(file)) return file;
    process.stderr.write(`Building ${name} with Go, which takes a few minutes the first time\n`);
    const { module, source } = TOOLS[name];
    const unfinished = `${file}.${process.pid}`;
    const flags = [
        // Inlining and debug information take much of the build's time.
        "-gcflags=all=-l -dwarf=false",
        `-ldflags=-s -w -X github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=v${versionIn(module)}`,
    ];
    execFileSync("go", ["build", ...flags, "-o", unfinished, source], {
        cwd: path.join(__dirname, module),
        env: { ...process.env, CGO_ENABLED: "0", GOTOOLCHAIN },
        stdio: ["ignore", "inherit", "inherit"],
    });
    fs.renameSync(unfinished, file);
    return file;
}

module.exports = { VERSION, currentTool };
