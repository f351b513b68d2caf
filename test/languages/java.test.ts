import { disposable, labels } from "../support/fixtures";
import { describeIncidents, findingOf, reasons } from "./incidents";
import { LanguageProject } from "./project";

const MAIN = "src/main/java/site/App.java";
const java = disposable(() => new LanguageProject("java"));

describeIncidents("java", MAIN, 'new VirtualNetwork("hub"');

test("unknowns flow through, and what Java cannot tell is listed", async () => {
    const project = java()
        .use("unknowns")
        .write({ "Pulumi.dev.yaml": { config: { "site:port": { secure: "AA" } } } });
    const report = await project.check();
    expect(labels(report.findings)).toEqual(["gke-cluster-node-config gke"]);
    expect(report.checked).toMatchObject([{ resources: 3 }]);
    expect(findingOf(report, "gke-cluster-node-config").location.line).toBe(project.lineOf(MAIN, "new Cluster("));
    expect(reasons(report)).toMatch(/Java does not say when it skips an apply callback/);
    expect(reasons(report)).toMatch(/plain result from gcp:compute\/getZones/);
    expect(reasons(report)).not.toMatch(/plain result from gcp:organizations/);
    expect(reasons(report)).toMatch(/site:team is required/);
});

test("a program's exception is shown once, with its line", async () => {
    const thrower = 'java.util.Optional.empty().orElseThrow(() -> new IllegalStateException("no zone"));';
    const project = java().use("unknowns").replace(MAIN, "var zone =", `${thrower} var zone =`);
    const { status, stderr } = await project.netguard(["check", "--timeout", "300"]);
    expect(status).toBe(2);
    expect(stderr.match(/IllegalStateException: no zone/g)).toHaveLength(1);
    expect(stderr).toContain(`App.java:${project.lineOf(MAIN, thrower)}`);
});
