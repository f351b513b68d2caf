#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../package.json";
import { utcDate } from "../policies/model/waivers";
import type { AuditFlags } from "./commands/audit";
import type { CheckFlags } from "./commands/check";
import { errorCode } from "./errors";
import type { ReportFlags } from "./reports";
import { printFailure } from "./reports/failure";

const LONGEST_TIMEOUT = 86_400;

function seconds(text: string): number {
    const value = Number(text);
    if (!(value > 0 && value <= LONGEST_TIMEOUT))
        throw new InvalidArgumentError(`Expected seconds, up to ${LONGEST_TIMEOUT}.`);
    return value;
}

async function main(argv: readonly string[]): Promise<void> {
    const today = utcDate(new Date());
    // For `plan`, what follows `--` is Pulumi's. For the other commands it is paths, as usual.
    const split = argv[0] === "plan" && argv.includes("--") ? argv.indexOf("--") : argv.length;
    const program = new Command("netguard")
        .description("Finds Pulumi changes that delete subnets or replace clusters on Azure and GCP.")
        .version(version)
        .addHelpText("after", "\nExit codes: 0 nothing mandatory, 1 a mandatory finding, 2 could not check.")
        .exitOverride();
    const reporting = (name: string, description: string, stack: string): Command =>
        program
            .command(name)
            .description(description)
            .addOption(
                new Option("--format <format>", "the report's form")
                    .choices(["text", "json", "sarif", "github"])
                    .default("text"),
            )
            .option("--sarif <file>", "also write SARIF to this file")
            .option("--config <file>", "Pulumi policy config (default: the nearest netguard.json)")
            .option("--stack <name>", stack);

    // Each command is loaded on demand, so that none pays for another's libraries.
    reporting(
        "check [paths...]",
        "Run programs with no cloud and judge what they declare. This executes them.",
        "check this stack only",
    )
        .option("--timeout <seconds>", "how long one program may run", seconds, 60)
        .action(async (paths: string[], flags: CheckFlags) => {
            process.exitCode = await (await import("./commands/check")).check(paths, flags, today);
        });
    reporting(
        "plan [file]",
        "Judge `pulumi preview --json --show-sames`: a file, - for standard input, or run it.",
        "the stack to preview",
    )
        .usage("[options] [file | - | -- pulumi-preview-arguments...]")
        .action(async (file: string | undefined, flags: ReportFlags) => {
            process.exitCode = await (await import("./commands/plan")).plan(file, argv.slice(split + 1), flags, today);
        });
    reporting("audit <paths...>", "Judge stack exports and backend folders as one estate.", "report on this stack only")
        .option("--waive <reason>", "add a waiver for each finding to the config file")
        .option("--expires <date>", "the last day of those waivers, as YYYY-MM-DD")
        .action(async (paths: string[], flags: AuditFlags) => {
            process.exitCode = (await import("./commands/audit")).audit(paths, flags, today);
        });
    program
        .command("explain [rule]")
        .description("Print a rule's page, or list the rules.")
        .action(async (rule: string | undefined) => {
            process.exitCode = (await import("./commands/explain")).explain(rule);
        });
    program
        .command("stage <folder>")
        .description("Write the folder to publish to Pulumi Cloud.")
        .action(async (folder: string) => {
            process.exitCode = (await import("./commands/stage")).stage(folder);
        });
    await program.parseAsync(argv.slice(0, split), { from: "user" });
}

function fail(error: unknown): void {
    if (!(error instanceof CommanderError)) printFailure(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}

// Node's own exit code for a crash is 1, which here would mean a finding.
process.on("uncaughtException", (error) => {
    if (errorCode(error) !== "EPIPE") fail(error);
    process.exit();
});
main(process.argv.slice(2)).catch(fail);
