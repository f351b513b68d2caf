import { PAIRS } from "../../../policies/providers/pair-table";
import { PACK_RULES } from "../../../policies/rules";
import { from, namesIn, resourcesFrom, ruleNamed, runRule } from "../../support/stacks";
import { CASES } from "./cases";

test.each(CASES)("$rule: $title", ({ rule, stack, options, reported, says = [], neverSays = [], doubts }) => {
    const { findings, unchecked } = runRule(ruleNamed(rule), resourcesFrom(stack), { options });
    const text = findings.map(({ message }) => message).join("\n");
    expect(namesIn(findings).sort()).toEqual(reported);
    for (const phrase of says) expect(text).toContain(phrase);
    for (const phrase of neverSays) expect(text).not.toContain(phrase);
    if (doubts) expect(unchecked).toHaveLength(doubts);
    for (const { message } of findings)
        expect(message).toMatch(new RegExp(`^.+\nFix: .+\nMore: netguard explain ${rule}$`));
});

test.each(PACK_RULES)("$name has cases that are reported and cases that pass", ({ name }) => {
    const outcomes = CASES.filter(({ rule }) => rule === name).map(({ reported }) => reported.length > 0);
    expect(new Set(outcomes)).toEqual(new Set([true, false]));
});

test.each(PAIRS)("mixing $parent $list with $child is reported", ({ parent, list, child, link, before }) => {
    const inputs = list.split(".").reduceRight((inner, key) => ({ [key]: inner }), []);
    const stack = {
        parent: { type: parent, inputs, version: before && "2.92.3" },
        child: { type: child, inputs: { [link]: from("parent") } },
    };
    const rule = ruleNamed(`${parent.startsWith("gcp") ? "gcp" : "azure"}-inline-and-standalone-children`);
    expect(namesIn(runRule(rule, resourcesFrom(stack)).findings)).toEqual(["parent"]);
});
