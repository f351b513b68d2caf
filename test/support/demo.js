// npm run demo: the five incidents on the real Pulumi CLI, with no cloud account.
const { availableParallelism } = require("node:os");
const pLimit = require("p-limit");
const { INCIDENTS, replay } = require("./incidents");
const { pulumiCli } = require("./tools");

function show(title, { status, violations }, { withMessages }) {
    const verdict = status !== 0 ? "blocked" : violations.length > 0 ? "passes with a warning" : "passes";
    console.log(`  ${title}: ${verdict}`);
    for (const { level, rule, name, message } of violations) {
        console.log(`    [${level}] ${rule} (${name})`);
        if (withMessages)
            console.log(
                message
                    .replace(/<\{%.*?%\}>/g, "")
                    .trim()
                    .replace(/^/gm, "      "),
            );
    }
}

async function main() {
    console.log(`Running ${pulumiCli()} with the pack. Each broken program is deployed to stand-in providers first.`);
    const limit = pLimit(Math.min(availableParallelism() + 1, INCIDENTS.length));
    const replays = INCIDENTS.map((incident) => limit(replay, incident));
    let expected = 0;
    for (const [index, { folder }] of INCIDENTS.entries()) {
        const { broken, fixed, isAsExpected } = await replays[index];
        console.log(`\nexamples/incidents/${folder}`);
        show("broken", broken, { withMessages: true });
        show("fixed", fixed, { withMessages: false });
        if (isAsExpected) expected++;
        else console.log(`  This is not the expected result.\n${broken.output}${fixed.output}`);
    }
    console.log(`\n${expected} of ${INCIDENTS.length} incidents are reported when broken and pass when fixed.`);
    process.exitCode = expected === INCIDENTS.length ? 0 : 1;
}

// Exiting, unlike dying of the signal, lets each running command's processes be killed.
process.on("SIGINT", () => process.exit(130));
main();
