// Correct programs that use InstancedMesh.
import { culls, drawn, draws, has, parented, passes, resizes, varies } from "../evidence.mjs";

/** @import { Scenario } from "./stage.mjs" */

/** @type {Scenario[]} */
export const instanced = [
  {
    name: "moving",
    shows: has("move"),
    setUp(stage) {
      const mesh = stage.instanced(24);
      return (frame) => {
        for (let i = frame % 3; i < 24; i += 3) stage.set(mesh, i, stage.pose(i, frame));
      };
    },
  },
  {
    name: "culled, several meshes",
    shows: culls,
    setUp(stage) {
      for (let i = 0; i < 4; ++i) stage.instanced(6).position.set(30 * Math.sin(i * 1.6), 0, 30 * Math.cos(i * 1.6));
      return (frame) => stage.lookAround(frame);
    },
  },
  {
    name: "culled and sorted by the game",
    shows: culls,
    setUp(stage) {
      const { Frustum, Matrix4, Sphere, Vector3 } = stage.three;
      const { camera } = stage;
      const mesh = stage.instanced(30);
      const crates = Array.from({ length: 30 }, (_, i) => ({
        position: new Vector3().setFromMatrixPosition(stage.pose(i)),
      }));
      stage.trace.follow("crate", [mesh], () => crates);
      return (frame) => {
        stage.lookAround(frame);
        camera.updateMatrixWorld();
        const view = new Frustum().setFromProjectionMatrix(
          camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse),
        );
        const seen = crates.map(({ position }) => position).filter((at) => view.intersectsSphere(new Sphere(at, 1)));
        seen.sort((a, b) => b.distanceTo(camera.position) - a.distanceTo(camera.position));
        for (const [slot, at] of seen.entries()) stage.set(mesh, slot, new Matrix4().setPosition(at));
        mesh.count = seen.length;
      };
    },
  },
  {
    name: "hidden by scale, parent, layer and material",
    shows: (lines) => has("hide", "show")(lines) && drawn(lines).filter((n) => n === 0).length === 3,
    setUp(stage) {
      const mesh = stage.instanced(12);
      const group = new stage.three.Group().add(mesh);
      stage.scene.add(group);
      return (frame) => {
        stage.set(mesh, 3, frame % 4 === 1 ? stage.pose(3).scale(new stage.three.Vector3()) : stage.pose(3));
        group.visible = frame !== 4;
        mesh.layers.set(frame === 7 ? 1 : 0);
        stage.material.visible = frame !== 10;
      };
    },
  },
  {
    name: "parented, mirrored and sheared",
    shows: parented,
    setUp(stage) {
      const group = new stage.three.Group().add(stage.instanced(12));
      stage.scene.add(group);
      return (frame) => {
        group.position.set(frame / 4, 1, 0);
        group.rotation.y = frame / 10;
        group.scale.set(frame < 4 ? 1 : frame < 8 ? -1 : frame < 12 ? 1.5 : 1, 1, 1);
      };
    },
  },
  {
    name: "camera-relative",
    shows: parented,
    setUp(stage) {
      const mesh = stage.instanced(12);
      for (let i = 0; i < 12; ++i)
        stage.set(mesh, i, stage.pose(i).premultiply(new stage.three.Matrix4().makeTranslation(250000, 0, 0)));
      return (frame) => mesh.position.setX(-250000 - frame / 7);
    },
  },
  ...[false, true].map(
    /** @returns {Scenario} */
    (ends) => ({
      name: ends ? "interpolated from the older tick" : "interpolated",
      header: ends ? { interpolated: true } : undefined,
      shows: (lines) => lines.every((line) => line.writes) && lines.some((line) => !line.events),
      setUp(stage) {
        const mesh = stage.instanced(12);
        /** @param {number} i @param {number} tick */
        const at = (i, tick) => new stage.three.Vector3().setFromMatrixPosition(stage.pose(i, Math.max(tick, 0)));
        const crates = Array.from({ length: 12 }, (_, i) => ({ position: at(i, 0) }));
        stage.trace.follow("crate", [mesh], () => crates);
        // The game ticks in every fourth frame, and the frames show the way from one tick to the next.
        return (frame) => {
          const tick = Math.ceil(frame / 4);
          const fraction = (((frame + 3) % 4) + (ends ? 0 : 0.5)) / 4;
          crates.forEach((crate, i) => {
            crate.position = at(i, tick);
            const matrix = new stage.three.Matrix4().makeRotationY(frame);
            stage.set(mesh, i, matrix.setPosition(at(i, tick - 1).lerp(crate.position, fraction)));
          });
        };
      },
    }),
  ),
  {
    name: "shadows",
    shows: passes("shadow", "shadow 2"),
    setUp(stage) {
      const mesh = stage.instanced(18);
      stage.castShadows(mesh);
      return (frame) => stage.set(mesh, frame, stage.pose(frame, frame));
    },
  },
  {
    name: "LODs with THREE.LOD",
    shows: (lines) => varies(draws(lines).map((draw) => draw.model)),
    setUp(stage) {
      const lod = new stage.three.LOD()
        .addLevel(stage.instanced(12, "near"), 0)
        .addLevel(stage.instanced(12, "far"), 35);
      stage.scene.add(lod);
      return (frame) => stage.camera.position.setLength(30 + 5 * (frame % 4));
    },
  },
  {
    name: "LODs chosen for each instance",
    shows: (lines) => varies(draws(lines).map((draw) => draw.mesh)) && varies(draws(lines).map((draw) => draw.count)),
    setUp(stage) {
      const levels = [stage.instanced(24, "near"), stage.instanced(24, "far")];
      const crates = Array.from({ length: 24 }, (_, i) => ({
        position: new stage.three.Vector3().setFromMatrixPosition(stage.pose(i)),
      }));
      stage.trace.follow("crate", levels, () => crates);
      return (frame) => {
        stage.camera.position.z = 30 - frame;
        for (const level of levels) level.count = 0;
        crates.forEach(({ position }, i) => {
          const level = levels[position.distanceTo(stage.camera.position) < 28 ? 0 : 1];
          stage.set(level, level.count++, stage.pose(i));
        });
      };
    },
  },
  {
    name: "growing, shrinking and deleting",
    shows: (lines) => has("spawn", "kill")(lines) && resizes(lines),
    setUp(stage) {
      let mesh = stage.instanced(4);
      return (frame) => {
        if (frame < 10 && mesh.count === mesh.instanceMatrix.count) {
          const old = mesh;
          mesh = stage.instanced(2 * old.count);
          mesh.instanceMatrix.array.set(old.instanceMatrix.array);
          mesh.count = old.count;
          old.removeFromParent().dispose();
        }
        if (frame < 10) return stage.set(mesh, mesh.count++, stage.pose(mesh.count, 1));
        const last = new stage.three.Matrix4();
        mesh.getMatrixAt(--mesh.count, last);
        stage.set(mesh, frame - 10, last);
      };
    },
  },
  {
    name: "partial update ranges, written directly",
    shows: (lines) => lines.slice(1).every((line) => line.uploads?.every((upload) => upload.count <= 2)),
    setUp(stage) {
      const { instanceMatrix } = stage.instanced(24);
      return (frame) => {
        stage.pose(frame, 9).toArray(instanceMatrix.array, 16 * frame);
        instanceMatrix.addUpdateRange(16 * frame, 16);
        instanceMatrix.array[16 * 20 + 13] += 0.05;
        instanceMatrix.addUpdateRange(16 * 20 + 13, 1);
        instanceMatrix.needsUpdate = true;
      };
    },
  },
  {
    name: "shared buffers, groups and two-sided glass",
    shows: (lines) => passes("main 2")(lines) && !varies(draws(lines).map((draw) => draw.buffer)),
    setUp(stage) {
      const [frames, panes] = [stage.instanced(12, "frame"), stage.instanced(12, "pane")];
      frames.material = Object.assign(stage.material.clone(), { transparent: true, side: stage.three.DoubleSide });
      Object.assign(panes, {
        material: Array(6).fill(stage.material),
        geometry: frames.geometry,
        instanceMatrix: frames.instanceMatrix,
      });
      return (frame) => stage.set(frames, frame % 12, stage.pose(frame % 12, frame));
    },
  },
  {
    name: "removed from the scene and added again",
    shows: (lines) => has("kill", "spawn")(lines) && drawn(lines).includes(0),
    setUp(stage) {
      const mesh = stage.instanced(12);
      return (frame) => (frame % 4 === 1 ? mesh.removeFromParent() : stage.scene.add(mesh));
    },
  },
];
