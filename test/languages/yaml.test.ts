import { disposable } from "../support/fixtures";
import { expectAgreement } from "./agreement";
import { describeIncidents } from "./incidents";
import { LanguageProject } from "./project";

const yaml = disposable(() => new LanguageProject("yaml"));

// The first incident's old provider serves the hub too, and does not yet resend what is ignored.
describeIncidents("yaml", "Main.yaml", "  hub:", "azure-ignored-children-latent");

test("expressions, config and options are evaluated as the host evaluates them", async () => {
    const project = yaml().use("expressions");
    await project.init();
    const recorded = await expectAgreement(project);

    // An unknown agrees with anything, so only a function's result may be one.
    const { inputs } = recorded.find(({ urn }) => urn.endsWith("::main"));
    const unknown = Object.keys(inputs.resourceLabels).filter((key) => /^04da6b54/.test(inputs.resourceLabels[key]));
    expect(unknown).toEqual(["other"]);
    expect(JSON.stringify(recorded)).not.toMatch(/hunter2|shh/);
});

test("the option merge reads the files that the host reads", async () => {
    const type = "gcp:compute:Network";
    const project = yaml().write({
        "Pulumi.yaml": { name: "site", runtime: { name: "yaml", options: { merge: true } }, main: "infra" },
        "infra/a.yaml": { resources: { first: { type, properties: { description: "${text}" } } } },
        "infra/b.yml": {
            config: { owner: { default: "net" } },
            variables: { text: "of ${owner}" },
            resources: { second: { type } },
        },
        "infra/below/c.yaml": { resources: { third: { type } } },
    });
    await project.init();
    expect((await expectAgreement(project)).filter(({ type }) => type.startsWith("gcp:"))).toHaveLength(2);
});
