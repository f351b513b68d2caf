require("./exit-with-parent");
const grpc = require("@grpc/grpc-js");

/** Serves a plugin as the engine expects: on a loopback port that it prints. */
exports.serve = (service, handlers) => {
    const unary = (handle) => async (call, respond) => respond(null, await handle(call.request));
    const server = new grpc.Server();
    server.addService(
        service,
        Object.fromEntries(Object.entries(handlers).map(([name, handle]) => [name, unary(handle)])),
    );
    server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (_, port) =>
        process.stdout.write(`${port}\n`),
    );
};
