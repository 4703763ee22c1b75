// Faulty programs, and correct programs that meet a bug in three.js. In the releases that have the fix, these are clean.

/** @import { Scenario, Stage } from "./stage.mjs" */
/** @import { Expectation } from "../judge.mjs" */

/**
 * A mistake in a game, and the same game without it.
 * @param {string} name @param {Expectation} fault
 * @param {(stage: Stage, fixed: boolean) => (frame: number) => void} setUp
 * @returns {Scenario[]}
 */
const mistake = (name, fault, setUp) => [
  { name, fault, setUp: (stage) => setUp(stage, false) },
  { name: `${name}, fixed`, setUp: (stage) => setUp(stage, true) },
];

/** @type {Scenario[]} */
export const bugs = [
  {
    name: "30304: deleteGeometry() after deleteInstance()",
    since: 170,
    fault: { from: 171, fixedIn: 173, frame: 6, kind: "stale-slot", says: /tree.*killed/ },
    setUp(stage) {
      const mesh = stage.batched(18);
      return (frame) => {
        if (frame === 3) mesh.deleteInstance(7);
        if (frame === 6) mesh.deleteGeometry(1);
      };
    },
  },
  {
    name: "31457: setInstanceCount() cannot shrink",
    since: 170,
    fault: { fixedIn: 179, frame: 6, kind: "allocation-failed", says: /setInstanceCount.*faulty/ },
    setUp(stage) {
      const mesh = stage.batched(18);
      return (frame) => {
        if (frame === 3) for (let id = 12; id < 18; ++id) mesh.deleteInstance(id);
        if (frame === 6) mesh.setInstanceCount(12);
        mesh.setMatrixAt(0, stage.pose(0, frame));
      };
    },
  },
  {
    name: "32185: optimize() uploads nothing",
    since: 170,
    fault: { fixedIn: 182, frame: 6, kind: "not-uploaded", says: /optimize/ },
    setUp(stage) {
      const mesh = stage.batched(18);
      return (frame) => {
        if (frame === 3) mesh.deleteGeometry(0);
        if (frame === 6) mesh.optimize();
      };
    },
  },
  {
    name: "32741: optimize() frees nothing in an empty mesh",
    since: 170,
    fault: { fixedIn: 183, frame: 9, kind: "allocation-failed", says: /addGeometry.*faulty/ },
    setUp(stage) {
      const mesh = stage.batched(3, [stage.shapes()[0]]);
      // Each level has one geometry, for which it reserves more than a third of the 400 vertices.
      return (frame) => {
        if (frame === 0 || frame % 3) return;
        mesh.deleteGeometry(0).optimize();
        const id = mesh.addGeometry(stage.shapes()[frame % 2], 150, 100);
        for (let i = 0; i < 3; ++i) mesh.setMatrixAt(mesh.addInstance(id), stage.pose(i + frame));
      };
    },
  },
  {
    name: "setGeometryIdAt() is ignored without sorting and culling",
    since: 170,
    fault: { fixedIn: 188, frame: 6, kind: "wrong-model", says: /crate.*rock/ },
    setUp(stage) {
      const mesh = Object.assign(stage.batched(18), { sortObjects: false, perObjectFrustumCulled: false });
      return (frame) => frame === 6 && mesh.setGeometryIdAt(3, 2);
    },
  },
  {
    name: "a wireframe draws the wrong indices",
    fault: { fixedIn: 183, frame: 6, kind: "wrong-model", says: /tree|rock/ },
    setUp(stage) {
      stage.batched(18);
      return (frame) => Object.assign(stage.material, { wireframe: frame >= 6 });
    },
  },
  {
    name: "setInstanceCount() uploads no matrices",
    since: 170,
    fault: { frame: 6, kind: "not-uploaded", says: /upload/ },
    setUp(stage) {
      const mesh = stage.batched(18);
      return (frame) => frame === 6 && mesh.setInstanceCount(36);
    },
  },
  ...mistake(
    "forgotten needsUpdate",
    { frame: 6, kind: "not-uploaded", says: /setMatrixAt at bugs\.mjs:\d+/ },
    (stage, fixed) => {
      const mesh = stage.instanced(18);
      return (frame) => {
        if (frame < 6) return;
        mesh.setMatrixAt(4, stage.pose(4, frame));
        if (fixed) mesh.instanceMatrix.needsUpdate = true;
      };
    },
  ),
  ...mistake(
    "update range counted in instances",
    { frame: 6, kind: "not-uploaded", says: /upload/ },
    (stage, fixed) => {
      const mesh = stage.instanced(18);
      return (frame) => {
        if (frame < 6) return;
        stage.set(mesh, 4, stage.pose(4, frame));
        mesh.instanceMatrix.addUpdateRange(4 * 16, fixed ? 16 : 1);
      };
    },
  ),
  ...mistake("count beyond the capacity", { frame: 6, kind: "range-past-end", says: /crate/ }, (stage, fixed) => {
    const mesh = stage.instanced(fixed ? 32 : 16);
    mesh.count = 10;
    return (frame) => stage.set(mesh, mesh.count++, stage.pose(10 + frame));
  }),
  ...mistake("outdated bounding sphere", { frame: 6, kind: "not-drawn", says: /crate/ }, (stage, fixed) => {
    const mesh = stage.instanced(6);
    return (frame) => {
      if (frame !== 6) return;
      mesh.setMatrixAt(0, new stage.three.Matrix4().setPosition(100, 0, 0));
      mesh.instanceMatrix.needsUpdate = true;
      stage.camera.position.x += 100;
      if (fixed) mesh.computeBoundingSphere();
    };
  }),
  ...mistake(
    "deleting without moving the last matrix",
    { frame: 6, kind: "stale-slot", says: /crate.*killed/ },
    (stage, fixed) => {
      const mesh = stage.instanced(18);
      const crates = Array.from({ length: 18 }, (_, i) => ({
        position: new stage.three.Vector3().setFromMatrixPosition(stage.pose(i)),
      }));
      stage.trace.follow("crate", [mesh], () => crates);
      return (frame) => {
        if (frame !== 6) return;
        crates[4] = crates[17];
        mesh.count = --crates.length;
        if (fixed) stage.set(mesh, 4, stage.pose(17));
      };
    },
  ),
];
