// The CLI gives each plugin a process group of its own, and `policy publish` never stops its analyzer.
const parent = process.ppid;
setInterval(() => process.ppid !== parent && process.exit(), 200).unref();
