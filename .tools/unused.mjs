// Lists the Rust code that both the console's build and the page's leave unused, and fails if there
// is any. src/lib.rs allows unused code, since neither build can tell alone.

import { execFileSync } from "node:child_process";

const LINTS = ["dead_code", "unused_imports"];

/** Each place in the library or its tests that a build finds unused, with the lint's message. */
function unused(...build) {
  const check = ["clippy", "--quiet", "--lib", "--tests", "--message-format=json", ...build];
  const warn = LINTS.map((lint) => `--force-warn=${lint}`);
  const options = { encoding: "utf8", maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] };
  const output = execFileSync("cargo", [...check, "--", ...warn], options);
  const places = new Map();
  for (const line of output.trim().split("\n")) {
    const { target, message } = JSON.parse(line);
    if (!LINTS.includes(message?.code?.code) || !target.kind.includes("lib")) continue;
    for (const span of message.spans.filter((span) => span.is_primary)) {
      places.set(`${span.file_name}:${span.line_start}:${span.column_start}`, message.message);
    }
  }
  return places;
}

const inPage = unused("--features=page", "--target=wasm32-unknown-unknown");
for (const place of unused("--features=page").keys()) {
  if (inPage.has(place)) {
    console.error(`${place}: ${inPage.get(place)}`);
    process.exitCode = 1;
  }
}
