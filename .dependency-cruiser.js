const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const PURE = { path: "^policies/(model|providers|rules)/" };

// Imports run one way: model <- providers <- rules <- engine, cli.
module.exports = {
    forbidden: [
        forbid("model-stands-alone", { path: "^policies/model/" }, { path: "^(cli|policies/(?!model/))" }),
        forbid(
            "providers-know-no-rules",
            { path: "^policies/providers/" },
            { path: "^(cli|policies/(?!model/|providers/))" },
        ),
        forbid("rules-know-no-source", { path: "^policies/rules/" }, { path: "^(cli|policies/(engine/|index))" }),
        forbid("engine-knows-no-cli", { path: "^policies/" }, { path: "^cli/" }),
        forbid("cli-knows-no-engine", { path: "^cli/" }, { path: "^policies/(engine/|index)" }),
        forbid("only-the-engine-uses-the-policy-sdk", { pathNot: "^policies/engine/" }, { path: "@pulumi/policy" }),
        forbid("no-io-below-the-engine", PURE, { dependencyTypes: ["core"] }),
        forbid("provider-sdks-are-types-only", {}, { path: "@pulumi/(azure|gcp)", dependencyTypesNot: ["type-only"] }),
        forbid("product-knows-no-tests", {}, { path: "^(test|examples|scripts|bench)/" }),
        forbid("no-cycles", {}, { circular: true }),
    ],
    options: {
        doNotFollow: { path: "node_modules" },
        tsPreCompilationDeps: true,
        enhancedResolveOptions: {
            exportsFields: ["exports"],
            conditionNames: ["node", "import", "require", "default"],
        },
    },
};
