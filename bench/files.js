const { Sandbox } = require("../test/support/sandbox");
const { CLI } = require("../test/support/tools");
const { exportOf, previewOf } = require("./inputs");
const { medians, printTable, seconds } = require("./measure");

const PARSE = 'for (const file of process.argv.slice(1)) JSON.parse(fs.readFileSync(file, "utf8"))';
const PEAK =
    'process.on("exit", () => require("node:fs").writeFileSync("peak", String(process.resourceUsage().maxRSS / 1024)));';

async function compare(name, command, contents) {
    const box = new Sandbox().write({ "peak.js": PEAK });
    const files = [...contents].map((content, index) => (box.write({ [`${index}.json`]: content }), `${index}.json`));
    const { time, parse, memory } = await medians(async () => ({
        time: await seconds(() => box.must(process.execPath, ["-r", "./peak.js", CLI, command, ...files])),
        parse: await seconds(() => box.must(process.execPath, ["-e", PARSE, ...files])),
        memory: Number(box.read("peak")),
    }));
    box.remove();
    return [name, time, parse, `${(time / parse).toFixed(1)}×`, memory];
}

const estate = (stacks, size) => Array.from({ length: stacks }, (_, index) => exportOf(size, `s${index}`));

module.exports = async () => {
    printTable(
        ["Command", "Time, s", "Parsing alone, s", "Ratio", "MB"],
        [
            await compare("plan, 500 resources", "plan", [previewOf(500)]),
            await compare("plan, 5,000", "plan", [previewOf(5000)]),
            await compare("audit, 20 stacks of 500", "audit", estate(20, 500)),
            await compare("audit, 200 stacks of 500", "audit", estate(200, 500)),
            await compare("audit, 3,000 subnets in one network", "audit", estate(1, 15_000)),
        ],
    );
};
