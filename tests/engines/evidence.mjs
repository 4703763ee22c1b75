// Questions about a trace, with which a scenario shows that it did what its name says.

/** @import { Line } from "./judge.mjs" */

/** @param {Line[]} lines */
export const draws = (lines) => lines.flatMap((line) => line.ranges ?? []);

/** The number of instances that the main pass draws in each frame. @param {Line[]} lines */
export const drawn = (lines) =>
  lines.map((line) =>
    draws([line]).reduce((n, draw) => n + (draw.pass ? 0 : (draw.slots?.length ?? draw.count ?? 0)), 0),
  );

/** @param {unknown[]} values */
export const varies = (values) => new Set(values.map((value) => JSON.stringify(value))).size > 1;

/** Whether each of these events or heap operations occurs after the first frame. @param {string[]} ops */
export const has =
  (...ops) =>
  (/** @type {Line[]} */ lines) => {
    const entries = lines.slice(1).flatMap((line) => [...(line.events ?? []), ...(line.heap ?? [])]);
    return ops.every((op) => entries.some((entry) => entry.op === op));
  };

/** Whether each of these passes draws something. @param {string[]} names */
export const passes =
  (...names) =>
  (/** @type {Line[]} */ lines) =>
    names.every((name) => draws(lines).some((draw) => draw.pass === name));

/** Whether the number of drawn instances changes although no entity comes, goes or is hidden. @param {Line[]} lines */
export const culls = (lines) => varies(drawn(lines)) && !["spawn", "kill", "hide"].some((op) => has(op)(lines));

/** Whether a buffer is declared again after the first frame. @param {Line[]} lines */
export const resizes = (lines) => lines.slice(1).some((line) => line.buffers);

/** Whether every frame has a draw with a parent. @param {Line[]} lines */
export const parented = (lines) => lines.every((line) => line.ranges?.some((draw) => draw.parent));
