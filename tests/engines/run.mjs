// Records the scenarios in three.js and Godot, inspects each trace, and prints a table. `packaging/dev engines` runs this.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { recordGodot } from "./godot/record.mjs";
import { judge } from "./judge.mjs";
import { recordThree } from "./three/record.mjs";

const option = /** @type {const} */ ({ type: "string" });
const { values, positionals } = parseArgs({
  options: { program: option, tools: option, three: option, traces: option },
  allowPositionals: true,
});
const { program, tools, three, traces } = values;
if (!program || !tools || !three || !traces) {
  console.error("usage: run.mjs --program WADWRIGHT --tools FOLDER --three FOLDER --traces FOLDER [PATTERN]");
  process.exit(2);
}
const pattern = new RegExp(positionals[0] ?? "");
mkdirSync(traces, { recursive: true });

/** Releases with the same result share a row. @type {Map<string, { name: string, result: string, releases: Set<string>, explanation?: string }>} */
const rows = new Map();
const failures = [];
let total = 0;
for (const recordings of [recordThree(tools, three, pattern), recordGodot(pattern)])
  for await (const recording of recordings) {
    const { name, release, host } = recording;
    const file = join(traces, `${`${name} ${release} ${host}`.toLowerCase().replace(/\W+/g, "-")}.jsonl`);
    const { result, wrong, explanation } = judge(program, file, recording);
    const row = rows.get(name + result + Boolean(wrong)) ?? {
      name,
      result: wrong ? `WRONG (${result})` : result,
      releases: new Set(),
      explanation,
    };
    row.releases.add(release);
    rows.set(name + result + Boolean(wrong), row);
    if (wrong) failures.push(`${file}: ${wrong}`);
    ++total;
  }

const table = [
  ["Scenario", "Result", "Releases"],
  ...[...rows.values()].map((row) => [row.name, row.result, [...row.releases].join(" ")]),
];
const widths = [0, 1].map((column) => Math.max(...table.map((row) => row[column].length)));
for (const row of table) console.log(row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  "));
for (const { name, explanation } of rows.values()) if (explanation) console.log(`\n${name}\n  ${explanation}`);
console.log(
  `\n${failures.map((failure) => `${failure}\n`).join("")}${total} traces in ${traces}, ${failures.length} with a wrong result.`,
);
process.exitCode = failures.length > 0 || total === 0 ? 1 : 0;
