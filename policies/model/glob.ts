/** `*` matches any text and every other character is literal. Unlike a regular expression, it cannot backtrack. */
export function matchesGlob(pattern: string, text: string): boolean {
    const [first = "", ...rest] = pattern.split("*");
    const last = rest.pop();
    if (last === undefined) return text === pattern;
    if (!text.startsWith(first)) return false;
    let position = first.length;
    for (const part of rest) {
        const found = text.indexOf(part, position);
        if (found < 0) return false;
        position = found + part.length;
    }
    return text.length - last.length >= position && text.endsWith(last);
}
