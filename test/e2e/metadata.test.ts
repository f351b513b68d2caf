// Older CLIs drop most of this when they publish, so it is read from the pack itself.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { promisify } from "node:util";
import { credentials } from "@grpc/grpc-js";
import { AnalyzerClient } from "@pulumi/pulumi/proto/analyzer_grpc_pb";
import { Empty } from "google-protobuf/google/protobuf/empty_pb";
import { PACK_RULES } from "../../policies/rules";
import { ROOT } from "../support/tools";

test("the pack gives Pulumi Cloud a readme, and each rule's severity, steps and tags", async () => {
    const pack = spawn(process.execPath, [path.join(ROOT, "test/support/stand-ins/analyzer.js"), "127.0.0.1:1", "."], {
        cwd: ROOT,
    });
    try {
        const [port] = await once(pack.stdout, "data");
        const client = new AnalyzerClient(`127.0.0.1:${Number(port)}`, credentials.createInsecure());
        const info = (await promisify(client.getAnalyzerInfo.bind(client))(new Empty())).toObject();
        client.close();
        expect(info).toMatchObject({ name: "netguard", readme: expect.stringContaining("# NetGuard") });
        expect(info.policiesList).toMatchObject(
            PACK_RULES.map(({ name, remediation, tags }) => ({ name, remediationSteps: remediation, tagsList: tags })),
        );
        expect(info.policiesList.filter(({ severity }) => !severity)).toEqual([]);
    } finally {
        pack.kill();
    }
});
