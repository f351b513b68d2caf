import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { credentials, status } from "@grpc/grpc-js";
import { LanguageRuntimeClient } from "@pulumi/pulumi/proto/language_grpc_pb";
import { LanguageHandshakeRequest, ProgramInfo, RunRequest, type RunResponse } from "@pulumi/pulumi/proto/language_pb";
import which from "which";
import { CannotCheck } from "../../errors";
import { listFolder } from "../../io/paths";
import { ProcessTree } from "../../io/processes";
import { PARALLELISM, type Launcher } from "./launch";
import type { Project } from "./project";
import { call, CHANNEL_OPTIONS, toStruct } from "./rpc";
import type { Target } from "./stack-config";

/** Looks where the Pulumi CLI does: on PATH, beside the CLI, and among the installed plugins. */
function findHost({ runtime, file }: Project): string {
    const cli = which.sync("pulumi", { nothrow: true });
    const home = process.env.PULUMI_HOME ?? path.join(os.homedir(), ".pulumi");
    const plugins = path.join(home, "plugins");
    const installed = (existsSync(plugins) ? listFolder(plugins).folders : [])
        .filter((name) => name.startsWith(`language-${runtime}-v`))
        .sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
    const folders = [
        process.env.PATH ?? "",
        ...(cli ? [path.dirname(realpathSync(cli))] : []),
        path.join(home, "bin"),
        ...installed.map((name) => path.join(plugins, name)),
    ];
    const name = `pulumi-language-${runtime}`;
    const host = /^[\w-]+$/.test(runtime) && which.sync(name, { nothrow: true, path: folders.join(path.delimiter) });
    if (!host)
        throw new CannotCheck(
            `${file}: ${name} was not found; it comes with the Pulumi CLI, which a ${runtime} program needs`,
        );
    return host;
}

function runRequest({ project, organization, stack, config, secretKeys }: Target, address: string): RunRequest {
    const info = new ProgramInfo()
        .setRootDirectory(project.folder)
        .setProgramDirectory(project.programFolder)
        .setEntryPoint(project.entryPoint)
        .setOptions(toStruct(project.options));
    const request = new RunRequest()
        .setInfo(info)
        .setOrganization(organization)
        .setProject(project.name)
        .setStack(stack)
        .setPwd(project.programFolder)
        .setProgram(project.entryPoint)
        .setConfigsecretkeysList([...secretKeys])
        .setMonitorAddress(address)
        .setParallel(PARALLELISM)
        .setDryrun(true);
    for (const [key, value] of Object.entries(config)) request.getConfigMap().set(key, value);
    return request;
}

async function runThroughHost(host: ProcessTree, target: Target, address: string): Promise<string | undefined> {
    const [port] = (await once(createInterface(host.child.stdout), "line")) as [string];
    if (!/^\d+$/.test(port.trim())) return "did not start: its language host announced no port";
    host.output = host.output.replace(`${port}\n`, "");
    const client = new LanguageRuntimeClient(`127.0.0.1:${port.trim()}`, credentials.createInsecure(), CHANNEL_OPTIONS);
    try {
        const { folder, programFolder } = target.project;
        const greeting = new LanguageHandshakeRequest()
            .setEngineAddress(address)
            .setRootDirectory(folder)
            .setProgramDirectory(programFolder);
        await call((done) => client.handshake(greeting, done)).catch((error: unknown) => {
            // Older hosts take the engine's address from the command line alone.
            if ((error as { code?: status }).code !== status.UNIMPLEMENTED) throw error;
        });
        const response = await call<RunResponse>((done) => client.run(runRequest(target, address), done));
        return response.getError() ? `failed: ${response.getError()}` : response.getBail() ? "failed" : undefined;
    } catch (error) {
        return `failed: ${(error as Error).message}`;
    } finally {
        client.close();
    }
}

/** Runs a program in any language through its Pulumi language host. */
export const launchHost: Launcher = (target, address) => {
    const host = new ProcessTree(findHost(target.project), [address], target.project.programFolder, process.env);
    const hostEnded = host.failure.then((failure) => `lost its language host, which ${failure ?? "exited"}`);
    return { process: host, failure: Promise.race([runThroughHost(host, target, address), hostEnded]) };
};
