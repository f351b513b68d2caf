// Reads the provider SDKs' declaration files, without loading the SDKs.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

export interface Declared {
    readonly isList: boolean;
    readonly comment: string;
    /** Undefined for scalars and maps. */
    readonly members?: () => Members;
}

export type Members = ReadonlyMap<string, Declared>;

export const sdkFolder = (sdk: string): string => path.join(__dirname, "../node_modules/@pulumi", sdk);

const parse = (file: string) => ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
const namespaces = new Map<string, Map<string, () => Members>>();

/** The interfaces of an SDK's types/input.d.ts or types/output.d.ts, as `module.Name`. */
function sharedTypes(sdk: string, side: string): Map<string, () => Members> {
    const file = path.join(sdkFolder(sdk), "types", `${side}.d.ts`);
    let types = namespaces.get(file);
    if (types) return types;
    namespaces.set(file, (types = new Map<string, () => Members>()));
    const source = parse(file);
    for (const { name, body } of source.statements.filter(ts.isModuleDeclaration)) {
        if (!body || !ts.isModuleBlock(body)) continue;
        for (const node of body.statements.filter(ts.isInterfaceDeclaration)) {
            types.set(`${name.text}.${node.name.text}`, () => membersOf(sdk, node.members, source));
        }
    }
    return types;
}

function membersOf(sdk: string, nodes: readonly ts.Node[], source: ts.SourceFile): Members {
    const members = new Map<string, Declared>();
    for (const node of nodes) {
        if (!ts.isPropertySignature(node) && !ts.isPropertyDeclaration(node)) continue;
        const type = node.type?.getText(source) ?? "";
        const isMap = type.includes("[key: string]");
        const [, side, name] = /\b(input|output)s\.(\w+\.\w+)/.exec(type) ?? [];
        members.set(node.name.getText(source), {
            isList: !isMap && type.includes("[]"),
            comment: source.text.slice(node.pos, node.getStart(source)),
            members: side && name && !isMap ? sharedTypes(sdk, side).get(name) : undefined,
        });
    }
    return members;
}

/** Undefined when the installed SDK has no resource with exactly this token. */
export function declaredResource(token: string): { inputs: Members; outputs: Members } | undefined {
    const [sdk = "", modulePath = "", name = ""] = token.split(":");
    const folder = path.join(sdkFolder(sdk), modulePath.replace(/\/.*/, ""));
    const files = existsSync(folder) ? readdirSync(folder) : [];
    const script = files.find((file) => file.toLowerCase() === `${name.toLowerCase()}.js`);
    if (!script || !readFileSync(path.join(folder, script), "utf8").includes(`__pulumiType = '${token}'`))
        return undefined;

    const source = parse(path.join(folder, script.replace(/js$/, "d.ts")));
    const args = source.statements.filter(ts.isInterfaceDeclaration).find((node) => node.name.text === `${name}Args`);
    const resourceClass = source.statements.find(ts.isClassDeclaration);
    return {
        inputs: membersOf(sdk, args?.members ?? [], source),
        outputs: membersOf(sdk, resourceClass?.members ?? [], source),
    };
}
