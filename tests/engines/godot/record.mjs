// Records the scenarios of game.gd in Godot 3. It needs a display, because the dummy renderer keeps no transforms.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { drawn, has, parented, resizes, varies } from "../evidence.mjs";

/** @import { Expectation, Line, Recording } from "../judge.mjs" */

/**
 * A scenario with a mistake runs twice: with the mistake, and without it.
 * @type {{ name: string, update: string, shows: (lines: Line[]) => boolean, since?: number,
 *   mistake?: Expectation & { name: string } }[]}
 */
const scenarios = [
  { name: "moving", update: "moving", shows: has("move") },
  { name: "hidden", update: "hidden", shows: has("hide", "show") },
  {
    name: "visible_instance_count",
    update: "deleting",
    shows: (lines) => has("kill")(lines) && varies(drawn(lines)),
    mistake: {
      name: "deleting without moving the last transform",
      frame: 6,
      kind: "stale-slot",
      says: /crate.*killed/,
    },
  },
  {
    name: "a parent node",
    update: "parented",
    shows: parented,
    mistake: { name: "a world transform under a parent", frame: 6, kind: "stale-slot", says: /crate/ },
  },
  {
    name: "the raw buffer",
    update: "raw_buffer",
    shows: has("move"),
    mistake: { name: "columns in place of rows in the raw buffer", frame: 6, kind: "wrong-transform", says: /crate/ },
  },
  {
    name: "growing",
    update: "growing",
    shows: resizes,
    mistake: { name: "instance_count resets the transforms", frame: 6, kind: "stale-slot", says: /crate/ },
  },
  {
    name: "physics interpolation",
    update: "interpolated",
    since: 3.5,
    shows: (lines) => lines.some((line) => line.writes?.length && !line.events?.length),
  },
];

const PROJECT = `config_version=4
[application]
run/main_scene="res://game.tscn"
[display]
window/size/width=64
window/size/height=64
[rendering]
quality/depth_prepass/enable=false
`;
const SCENE = `[gd_scene load_steps=2 format=2]
[ext_resource path="res://game.gd" type="Script" id=1]
[node name="Game" type="Spatial"]
script = ExtResource( 1 )
`;

/** @param {RegExp} pattern @returns {Generator<Recording>} */
export function* recordGodot(pattern) {
  const project = mkdtempSync(join(tmpdir(), "wadwright-godot-"));
  try {
    writeFileSync(join(project, "project.godot"), PROJECT);
    writeFileSync(join(project, "game.tscn"), SCENE);
    copyFileSync(join(import.meta.dirname, "game.gd"), join(project, "game.gd"));
    copyFileSync(
      join(import.meta.dirname, "../../../resources/example/godot/wadwright.gd"),
      join(project, "wadwright.gd"),
    );
    // Godot 3 exits with status 255 after it has printed its version.
    const [release] = spawnSync("godot3", ["--version"], { encoding: "utf8" }).stdout.match(/^[\d.]*\d/) ?? [""];
    for (const { name, update, shows, since = 0, mistake } of scenarios)
      for (const fault of mistake ? [undefined, mistake] : [undefined]) {
        const title = `Godot: ${fault?.name ?? name}`;
        if (!pattern.test(`${title} ${release}`)) continue;
        if (Number.parseFloat(release) < since) {
          console.log(`Skipped "${title}", which Godot ${release} does not have.`);
          continue;
        }
        const output = execFileSync("godot3", ["--path", project, "--fixed-fps", "60", "--audio-driver", "Dummy"], {
          env: { ...process.env, SCENARIO: update, FIXED: fault ? "" : "1", XDG_DATA_HOME: project },
          encoding: "utf8",
          stdio: "pipe",
          timeout: 20_000,
        });
        const triangles = JSON.parse(output.match(/^triangles (.*)/m)?.[1] ?? "[]");
        const text = readFileSync(join(project, "trace.jsonl"), "utf8");
        yield { name: title, release, host: "OpenGL", text, triangles, shows, fault };
      }
  } finally {
    rmSync(project, { recursive: true });
  }
}
