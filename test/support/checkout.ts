import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fromCondaForge, ROOT } from "./tools";

/** Git as a new user has it, and out of reach of any hook that runs these tests. */
export const GIT_ENV = {
    ...Object.fromEntries(
        Object.keys(process.env)
            .filter((name) => name.startsWith("GIT_"))
            .map((name) => [name, undefined]),
    ),
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_AUTHOR_NAME: "test",
    GIT_AUTHOR_EMAIL: "test@example.test",
    GIT_COMMITTER_NAME: "test",
    GIT_COMMITTER_EMAIL: "test@example.test",
};

/** A repository that holds the working tree as one commit, with nothing built or installed. */
export async function commitWorkingTree(box, name) {
    const tracked = execFileSync("git", ["ls-files", "-zco", "--exclude-standard"], {
        cwd: ROOT,
        encoding: "utf8",
    }).split("\0");
    for (const file of tracked.filter((file) => file && fs.existsSync(path.join(ROOT, file))))
        fs.cpSync(path.join(ROOT, file), box.path(name, file));
    for (const args of [["init"], ["add", "-A"], ["commit", "-m", "snapshot"], ["tag", "snapshot"]])
        await box.must("git", args, { cwd: name, env: GIT_ENV });
    return box.path(name);
}

/** The first code block under a heading of a docs page, so that tests run what users copy. */
export function docBlock(page, heading) {
    const text = fs.readFileSync(path.join(ROOT, "docs", page), "utf8");
    return /```\w+\n([^]*?)```/.exec(text.slice(text.indexOf(`# ${heading}\n`)))[1];
}

/** The Node.js that the newest Pulumi SDK needs, as a PATH. */
export function newerNodePath() {
    if (Number.parseInt(process.versions.node) >= 22) return process.env.PATH;
    return [path.dirname(fromCondaForge("node", "nodejs>=22")), process.env.PATH].join(path.delimiter);
}
