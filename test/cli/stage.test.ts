import fs from "node:fs";
import { disposable } from "../support/fixtures";

const sandbox = disposable();

test("writes four files, with nothing that breaks publishing or installing", async () => {
    const box = sandbox();
    expect((await box.netguard(["stage", "new/pack"])).status).toBe(0);
    expect(fs.readdirSync(box.path("new/pack")).sort()).toEqual([
        "PulumiPolicy.yaml",
        "README.md",
        "index.js",
        "package.json",
    ]);
    const { scripts, devDependencies, dependencies } = JSON.parse(box.read("new/pack/package.json"));
    expect([scripts, devDependencies, Object.keys(dependencies)]).toEqual([
        undefined,
        undefined,
        ["@pulumi/policy", "@pulumi/pulumi"],
    ]);
    expect(box.read("new/pack/index.js")).not.toMatch(/require\("@pulumi\/(azure|gcp)/);
});

test("stages again over its own installed folder, but not beside another file", async () => {
    const box = sandbox();
    await box.netguard(["stage", "."]);
    expect((await box.write({ "node_modules/x": "", "package-lock.json": {} }).netguard(["stage", "."])).status).toBe(
        0,
    );
    expect(await box.write({ "tsconfig.json": {} }).netguard(["stage", "."])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("tsconfig.json"),
    });
});

test("does not overwrite someone else's files of the same names", async () => {
    const box = sandbox().write({ "package.json": { name: "mine" }, "README.md": "mine" });
    expect((await box.netguard(["stage", "."])).status).toBe(2);
    expect(box.read("README.md")).toBe("mine");
});
