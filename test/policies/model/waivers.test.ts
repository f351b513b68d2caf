import { matchesGlob } from "../../../policies/model/glob";
import { resourcesFrom, ruleNamed, runRule } from "../../support/stacks";
import { vnet } from "../rules/cases/shapes";

// runRule's date is 2030-06-15.
const withWaivers = (...waivers) =>
    runRule(ruleNamed("azure-empty-subnet-list"), resourcesFrom({ hub: vnet({ subnets: [] }) }), {
        options: { waivers },
    });
const until = (expires) => ({ urn: "*::hub", reason: "migrating", expires });

test("a waiver holds through its last day", () => {
    expect(withWaivers(until("2030-06-15"))).toMatchObject({ findings: [], waived: [{ reason: "migrating" }] });
});

test("a lapsed waiver is named in the finding", () => {
    const { findings } = withWaivers(until("2029-01-01"), until("2030-06-14"));
    expect(findings[0].message).toContain("lapsed after 2030-06-14");
});

test("a current waiver wins over a lapsed one", () => {
    expect(withWaivers(until("2029-01-01"), until(undefined)).findings).toEqual([]);
});

test.each([
    ["*", "", true],
    ["a*c*e", "abcde", true],
    ["a*a", "a", false],
    ["*b*b", "ab", false],
    ["a.c", "abc", false],
    ["a$[b]?", "a$[b]?", true],
    ["a", "ab", false],
    ["*::hub", "x\n::hub", true],
])("%j against %j is %s", (pattern, text, expected) => expect(matchesGlob(pattern, text)).toBe(expected));
