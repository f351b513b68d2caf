import path from "node:path";
import { fileURLToPath } from "node:url";
import type { RegisterResourceRequest } from "@pulumi/pulumi/proto/resource_pb";
import type { Location } from "../../../policies/model/resource";
import { NODE_PRELOAD } from "../../io/paths";
import { isLibraryFile } from "../library-files";
import type { Declaration } from "./recording";

/** The innermost line of the user's own code that declared the resource. */
function locationOf(request: RegisterResourceRequest, projectFolder: string): Location | undefined {
    const frames = request.getStacktrace()?.getFramesList() ?? [];
    for (const position of [request.getSourceposition(), ...frames.map((frame) => frame.getPc())]) {
        if (!position?.getUri().startsWith("file:///")) continue;
        const file = fileURLToPath(position.getUri());
        if (file !== NODE_PRELOAD && !isLibraryFile(path.relative(projectFolder, file)))
            return { file, line: position.getLine() };
    }
    return undefined;
}

export function declarationOf(
    request: RegisterResourceRequest,
    projectFolder: string,
    packageVersion?: string,
): Declaration {
    const propertyDependencies: Record<string, string[]> = {};
    request.getPropertydependenciesMap().forEach((urns, input) => (propertyDependencies[input] = urns.getUrnsList()));
    return {
        type: request.getType(),
        name: request.getName(),
        parent: request.getParent(),
        kind: request.getRemote() ? "remote" : request.getCustom() ? "custom" : "component",
        inputs: request.getObject()?.toJavaScript() ?? {},
        propertyDependencies,
        ignoreChanges: request.getIgnorechangesList(),
        protect: request.hasProtect() ? request.getProtect() : undefined,
        version: packageVersion ?? request.getVersion(),
        provider: request.getProvider(),
        providers: Object.fromEntries(request.getProvidersMap().getEntryList()),
        location: locationOf(request, projectFolder),
    };
}

// GCP answers with these in another form than they were given.
const REWRITTEN_INPUTS = new Set(["network", "subnetwork"]);

const isScalar = (value: unknown): boolean => typeof value !== "object";

/**
 * The outputs that can be foreseen: plain inputs, which providers echo. A provider adds to an
 * object, so those are left out, and the SDK takes whatever is left out for unknown.
 */
export function foreseenOutputs({ inputs, kind }: Declaration): Record<string, unknown> {
    const isEchoed = ([key, value]: [string, unknown]): boolean =>
        !REWRITTEN_INPUTS.has(key) &&
        (Array.isArray(value) ? value.length > 0 && value.every(isScalar) : isScalar(value));
    return kind === "custom" ? Object.fromEntries(Object.entries(inputs).filter(isEchoed)) : {};
}
