// The part of Pulumi Cloud's API that publishing a pack and previewing under it use, as the CLI's client calls it.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";

export async function mockCloud() {
    const cloud = { url: "", published: undefined, tarball: undefined, isComplete: false, config: {} };
    const requiredPolicies = () => {
        const { name, versionTag } = cloud.published;
        return [{ name, version: 1, versionTag, packLocation: `${cloud.url}/tarball`, config: cloud.config }];
    };
    const STACK = "/api/stacks/acme/site/dev";
    const routes = [
        ["GET /api/user", () => ({ githubLogin: "acme", organizations: [{ githubLogin: "acme" }] })],
        ["GET /api/capabilities", () => ({ capabilities: [] })],
        [
            "POST /api/orgs/acme/policypacks",
            (body) => ((cloud.published = JSON.parse(body)), { version: 1, uploadURI: `${cloud.url}/tarball` }),
        ],
        ["PUT /tarball", (body) => void (cloud.tarball = body)],
        ["POST /api/orgs/acme/policypacks/netguard/versions/[^/]+/complete", () => void (cloud.isComplete = true)],
        ["GET /tarball", () => cloud.tarball],
        [`GET ${STACK}`, () => ({ orgName: "acme", projectName: "site", stackName: "dev", tags: {} })],
        [`GET ${STACK}/export`, () => ({ version: 3, deployment: {} })],
        [`POST ${STACK}/preview`, () => ({ updateID: "1", requiredPolicies: requiredPolicies() })],
        [
            `POST ${STACK}/(preview|update)/1`,
            () => ({ version: 1, token: "lease", tokenExpiration: Math.floor(Date.now() / 1000) + 3600 }),
        ],
        [`POST ${STACK}/(preview|update)/1/(events/batch|complete)`, () => undefined],
    ];
    const server = createServer(async (request, response) => {
        const raw = await buffer(request);
        const route = routes.find(([pattern]) =>
            new RegExp(`^${pattern}(\\?.*)?$`).test(`${request.method} ${request.url}`),
        );
        if (!route) return response.writeHead(404).end('{"code":404,"message":"not found"}');
        const reply = route[1](request.headers["content-encoding"] === "gzip" ? gunzipSync(raw) : raw) ?? {};
        response.end(Buffer.isBuffer(reply) ? reply : JSON.stringify(reply));
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    cloud.url = `http://127.0.0.1:${server.address().port}`;
    return Object.assign(cloud, { close: () => server.close() });
}
