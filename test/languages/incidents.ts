import cloud from "../../examples/incidents/3-endpoint-order/cloud.json";
import { labels, stackExport, state as stored } from "../support/fixtures";
import { NATIVE } from "../support/tokens";
import { expectAgreement } from "./agreement";
import { LanguageProject } from "./project";

// The third incident, and the harm of the fourth, show only in what the cloud returned.
const WITHOUT_STATE = [
    "aks-authorized-ranges-not-cleared aks",
    "azure-standalone-children-unprotected legacy",
    "gcp-project-number google",
];
const WITH_STATE = [...WITHOUT_STATE, "azure-service-endpoint-order data", "gcp-unstable-reference gke"];

export const mandatory = ({ findings }) => labels(findings.filter(({ level }) => level === "mandatory"));
export const reasons = ({ unchecked }) => unchecked.map(({ reason }) => reason).join("\n");
export const findingOf = ({ findings }, rule) => findings.find((finding) => finding.rule === rule);

/** For a program whose network `hub` has a name made from an unknown: it is not taken to replace the deployed one. */
export async function expectDerivedName(project) {
    const deployed = stored(NATIVE.network, "hub", { resourceGroupName: "g", virtualNetworkName: "hub-3fa9c1" });
    const report = await project.write({ "state.json": stackExport(deployed) }).check("--state", "state.json");
    expect([report.status, report.findings]).toEqual([0, []]);
    expect(reasons(report)).toMatch(/hub may be replaced/);
}

/** The five incidents as one program, from the first check to an edit after their repair. `hub` marks the line that declares it. */
export function describeIncidents(language, file, hub, hubRule = "azure-ignored-children-resent") {
    describe("the five incidents", () => {
        let project;
        let state;
        beforeAll(async () => {
            project = new LanguageProject(language).use("broken").cloud(cloud);
            await project.init();
        });
        afterAll(() => project.remove());

        test("are recorded as a preview has them", async () => {
            expect(await expectAgreement(project)).not.toHaveLength(0);
        });

        test("are found on their lines", async () => {
            const report = await project.check();
            expect(report.status).toBe(1);
            expect(labels(report.findings)).toEqual(expect.arrayContaining([...WITHOUT_STATE, `${hubRule} hub`]));
            expect(report.checked).toMatchObject([{ resources: 9 }]);
            const { location } = findingOf(report, hubRule);
            expect(location).toMatchObject({ file, line: project.lineOf(file, hub) });
        });

        test("are found against state", async () => {
            await project.deploy();
            state = await project.saveState();
            const found = labels((await project.check(...state)).findings);
            expect(found).toEqual(expect.arrayContaining([...WITH_STATE, `${hubRule} hub`]));
        });

        test("once repaired are recorded as a preview has them, and pass", async () => {
            await expectAgreement(project.use("fixed"));
            await project.deploy();
            state = await project.saveState();
            const report = await project.check(...state);
            expect([report.status, labels(report.findings)]).toEqual([0, ["gcp-project-number google"]]);
        });

        test("then block an edit that replaces a subnet, against the commit and against state", async () => {
            await project.commit();
            project.replace(file, "10.20.0.0/20", "10.30.0.0/20");
            for (const baseline of [["--since", "HEAD"], state])
                expect(mandatory(await project.check(...baseline))).toContain("network-replacement nodes");
        });
    });
}
