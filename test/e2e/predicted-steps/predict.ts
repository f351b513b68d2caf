// No report lists every step, so this is bundled like the command and prints them. It runs in the project's folder.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { checkAgainstState, SavedStacks } from "../../../cli/baselines/state";
import { loadConfig } from "../../../cli/config/config";
import { runProgram } from "../../../cli/sources/program/dry-run";
import { loadProject } from "../../../cli/sources/program/project";
import { readingOf } from "../../../cli/sources/program/reading";
import { loadTargets } from "../../../cli/sources/program/stack-config";
import { readSavedStacks } from "../../../cli/sources/state";

const [target] = loadTargets(loadProject(path.resolve("Pulumi.yaml")), "dev");
const config = loadConfig(undefined, "2027-01-01");
const timeoutSeconds = 200;

function summary({ steps, unchecked }) {
    return {
        steps: steps.map(({ operation, resource, before, isOldCopy }) => ({
            urn: resource.urn,
            operation: operation === "same" && !before ? "import" : operation,
            isOldCopy,
        })),
        unchecked: unchecked.flatMap(({ urn }) => urn ?? []),
    };
}

async function main(command) {
    const { run, failure } = await runProgram(target, { timeoutSeconds });
    if (failure) throw failure;
    if (command === "remember") return writeFileSync("earlier.json", JSON.stringify(run));

    const saved = new SavedStacks(readSavedStacks(["state.json"], (stack) => stack).stacks);
    const { reading, failures } = await checkAgainstState(target, saved.find(target), config, timeoutSeconds);
    if (failures.length > 0) throw failures[0];
    const earlier = JSON.parse(readFileSync("earlier.json", "utf8"));
    process.stdout.write(JSON.stringify({ state: summary(reading), commit: summary(readingOf(run, { earlier })) }));
}

void main(process.argv[2]);
