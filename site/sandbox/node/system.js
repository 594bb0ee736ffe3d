// What a script can ask about the machine, answered as on a judge's.

const NANOSECONDS = 1e9;

/** @param {[number, number]} since */
function hrtime([seconds, nanoseconds] = [0, 0]) {
  const all = Math.round(performance.now() * 1e6) - seconds * NANOSECONDS - nanoseconds;
  return [Math.floor(all / NANOSECONDS), all % NANOSECONDS];
}

/** The members of `process`. */
export const processFacts = () => ({
  platform: "linux",
  arch: "x64",
  pid: 1,
  version: "v20.0.0",
  versions: { node: "20.0.0" },
  argv: ["node", "main.js"],
  execArgv: ["--stack-size=65536"],
  execPath: "/usr/bin/node",
  env: {},
  cwd: () => ".",
  uptime: () => performance.now() / 1000,
  hrtime: Object.assign(hrtime.bind(null), { bigint: () => BigInt(Math.round(performance.now() * 1e6)) }),
});

export const os = () => ({ EOL: "\n", platform: () => "linux", type: () => "Linux", arch: () => "x64" });
