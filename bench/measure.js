const RUNS = 5;

/** The median of each figure that `measure` returns. */
exports.medians = async (measure, runs = RUNS) => {
    const samples = [];
    for (let run = 0; run < runs; run++) samples.push(await measure(run));
    const median = (key) => samples.map((sample) => sample[key]).sort((a, b) => a - b)[runs >> 1];
    return Object.fromEntries(Object.keys(samples[0]).map((key) => [key, median(key)]));
};

exports.seconds = async (run) => {
    const began = performance.now();
    await run();
    return (performance.now() - began) / 1000;
};

exports.printTable = (head, rows) => {
    const cell = (value) => (typeof value === "number" ? value.toFixed(value >= 20 ? 0 : 2) : value);
    console.log(
        `${[head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n")}\n`,
    );
};
