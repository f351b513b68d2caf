// Runs in the program's process: node node-preload.js <the SDK's cmd/run> <its arguments>
import Module, { createRequire } from "node:module";
import { patchConfig, patchInvokes, patchStackReference, patchStackTrace } from "./unknowns";

type Exports = Record<string, unknown>;
interface Loader {
    filename: string;
    exports: Exports;
    load: (this: Loader, file: string) => void;
    require: (this: Loader, id: string) => unknown;
}

const PATCHES: Readonly<Record<string, ((exports: Exports, module: Loader) => void) | undefined>> = {
    "runtime/invoke.js": patchInvokes,
    "stackReference.js": patchStackReference,
    "resource.js": patchStackTrace,
    "config.js": (exports, module) => {
        patchConfig(exports, (value) =>
            (module.require("./output") as { secret(value: unknown): unknown }).secret(value),
        );
    },
};

// Only closure serialisation uses these, yet they are most of the SDK's load time.
const RARELY_USED = /^@npmcli\/arborist$|\/typescript-shim$/;

/** The path of a file within any copy of the SDK. */
const sdkPath = (file: string): string =>
    /[\\/]@pulumi[\\/]pulumi[\\/](?!node_modules)(.+)$/.exec(file)?.[1]?.replaceAll("\\", "/") ?? "";

const loader = Module.prototype as unknown as Loader;
const { load, require: requireNow } = loader;

loader.load = function (file) {
    load.call(this, file);
    PATCHES[sdkPath(file)]?.(this.exports, this);
};

loader.require = function (id) {
    if (!RARELY_USED.test(id) || !sdkPath(this.filename).startsWith("runtime/closure/"))
        return requireNow.call(this, id);
    return new Proxy(
        {},
        { get: (_, key) => key === "__esModule" || (Reflect.get(requireNow.call(this, id) as object, key) as unknown) },
    );
};

process.argv.splice(1, 1);
createRequire(__filename)(process.argv[1] ?? "");
