import fc from "fast-check";
import { formatPath, parsePath } from "../../../policies/model/property-path";

test.each([
    ["a.b[0].c", ["a", "b", 0, "c"]],
    ['["a.b"]["c"]', ["a.b", "c"]],
    ['a["say \\"hi\\""]', ["a", 'say "hi"']],
    ['a["back\\slash"]', ["a", "back\\slash"]],
    ["a[*].b", ["a", "*", "b"]],
    ["a.*", ["a", "*"]],
    // The engine is lenient in these four ways.
    ['a.["b"]', ["a", "b"]],
    ["a..b", ["a", "b"]],
    ["a[0]b", ["a", 0, "b"]],
    ["a[+1]", ["a", 1]],
])("parses %s", (text, path) => expect(parsePath(text)).toEqual(path));

test.each([".a", "a.", "a[", "a[b]", "a[]", 'a["b]', 'a["b"', 'a["b\\"]', "a['b']"])("refuses %s", (text) =>
    expect(parsePath(text)).toBeUndefined(),
);

test("reads back what it writes", () => {
    const path = fc.array(
        fc.oneof(
            fc.nat(),
            fc.string().filter((key) => !key.includes("\\")),
        ),
    );
    fc.assert(
        fc.property(path, (segments) => void expect(parsePath(formatPath(segments))).toEqual(segments)),
        { seed: 1 },
    );
});
