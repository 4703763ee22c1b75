// Runs `wadwright inspect` on a recorded scenario, and decides whether the result is right.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { draws } from "./evidence.mjs";

/**
 * @typedef {{ model: string, buffer: string, mesh?: string, pass?: string, count?: number, slots?: number[],
 *   parent?: number[], triangles?: number, vertices?: object, indices?: object }} Draw
 * @typedef {{ label?: string, events?: { op: string }[], heap?: { op: string }[], buffers?: object[],
 *   writes?: object[], uploads?: { count: number }[], ranges?: Draw[] }} Line A frame of a trace.
 * @typedef {{ frame: number, kind: string, says: RegExp }} Expectation
 *   The first bad frame, a fault in it, and words that its explanation must have.
 */
/**
 * @typedef {object} Recording
 * @property {string} name
 * @property {string} release
 * @property {string} host
 * @property {string} text The trace.
 * @property {number[]} triangles The engine's own count for each frame.
 * @property {(lines: Line[]) => boolean} [shows]
 * @property {Expectation} [fault]
 */
/**
 * @typedef {{ first_bad_frame: number | null, explanation: string | null, faults: { frame: number, kind: string }[],
 *   checked: { frames: number, draws: number, slots: number, entities: number } }} Report
 */

/** @param {string} program @param {string} file @param {string} text */
function inspect(program, file, text) {
  writeFileSync(file, text);
  const { status, stdout, stderr, error } = spawnSync(program, ["inspect", file, "--json"], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (error) throw error;
  /** @type {Report | undefined} */
  const report = status === 0 || status === 1 ? JSON.parse(stdout) : undefined;
  return { status, report, complaint: stderr.trim() };
}

/**
 * Writes the trace to `file`. Returns what was found, and what is wrong with that, if anything is.
 * @param {string} program @param {string} file @param {Recording} recording
 * @returns {{ result: string, wrong?: string, explanation?: string }}
 */
export function judge(program, file, { text, triangles, shows, fault }) {
  /** @type {[object, ...Line[]]} */
  const [header, ...lines] = JSON.parse(`[${text.trim().replaceAll("\n", ",")}]`);
  const { status, report, complaint } = inspect(program, file, text);
  if (!report) return { result: "refused", wrong: complaint };
  const frame = report.first_bad_frame;
  const kinds = [...new Set(report.faults.filter((found) => found.frame === frame).map(({ kind }) => kind))];
  const result = frame === null ? "clean" : `frame ${frame}: ${kinds.join(", ")}`;
  const explanation = report.explanation ?? undefined;
  /** @param {string} [wrong] */
  const verdict = (wrong) => ({ result, explanation, wrong });

  const recorded = lines.map((line) =>
    draws([line]).reduce((sum, draw) => sum + (draw.triangles ?? 0) * (draw.slots?.length ?? draw.count ?? 0), 0),
  );
  if (String(recorded) !== String(triangles))
    return verdict(`the engine drew ${triangles} triangles, but the trace has ${recorded}`);
  if (fault) {
    if (status !== 1 || frame !== fault.frame || !kinds.includes(fault.kind))
      return verdict(`expected ${fault.kind} in frame ${fault.frame}`);
    return verdict(fault.says.test(explanation ?? "") ? undefined : `the explanation does not match ${fault.says}`);
  }
  if (status !== 0 || complaint) return verdict(`expected no faults and no warnings. ${complaint}`);
  if (shows && !shows(lines)) return verdict("the trace lacks what the scenario is about");
  const { checked } = report;
  if (checked.frames !== lines.length || !(checked.draws > 0 && checked.slots > 0 && checked.entities > 0))
    return verdict(`too little was checked: ${JSON.stringify(checked)}`);

  // A clean result means something only if the same trace is faulty once one of its draws is displaced.
  const last = lines.findLastIndex((line) => line.ranges?.some((draw) => draw.count ?? draw.slots));
  const draw = draws([lines[last]]).findLast((candidate) => candidate.count ?? candidate.slots);
  if (draw)
    draw.parent = (draw.parent ?? [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]).map((n, i) =>
      i === 14 ? n + 0.37 : n,
    );
  const control = inspect(
    program,
    `${file}.displaced`,
    [header, ...lines].map((line) => `${JSON.stringify(line)}\n`).join(""),
  );
  rmSync(`${file}.displaced`);
  return verdict(control.report?.first_bad_frame === last ? undefined : "a displaced draw was not found");
}
