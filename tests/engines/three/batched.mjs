// Correct programs that use BatchedMesh.
import { Trace } from "../../../resources/example/three/wadwright.mjs";
import { culls, drawn, draws, has, parented, passes, resizes, varies } from "../evidence.mjs";

/** @import { Scenario } from "./stage.mjs" */

/** @type {Scenario[]} */
export const batched = [
  {
    name: "moving and sorted",
    shows: (lines) => has("move")(lines) && varies(lines.map((line) => line.ranges?.map((draw) => draw.slots))),
    setUp(stage) {
      const mesh = stage.batched(30);
      return (frame) => {
        stage.camera.position.set(26 * Math.sin(frame / 3), 14, 26 * Math.cos(frame / 3));
        stage.camera.lookAt(0, 0, 0);
        for (let i = frame % 3; i < 30; i += 3) mesh.setMatrixAt(i, stage.pose(i, frame));
      };
    },
  },
  {
    name: "culled",
    shows: culls,
    setUp(stage) {
      stage.batched(30);
      return (frame) => stage.lookAround(frame);
    },
  },
  {
    name: "culled, with geometry beside its origin",
    shows: culls,
    setUp(stage) {
      stage.batched(
        30,
        stage.shapes().map((shape) => shape.translate(9, 0, 0)),
      );
      return (frame) => stage.lookAround(frame);
    },
  },
  {
    name: "hidden, neither sorted nor culled",
    shows: (lines) => has("hide", "show")(lines) && varies(drawn(lines)),
    setUp(stage) {
      const mesh = Object.assign(stage.batched(18), { sortObjects: false, perObjectFrustumCulled: false });
      return (frame) => {
        if (frame % 2) mesh.setVisibleAt(frame % 6, !mesh.getVisibleAt(frame % 6));
        mesh.visible = frame !== 8;
      };
    },
  },
  {
    name: "parented, several meshes",
    shows: (lines) => parented(lines) && varies(draws(lines).map((draw) => draw.buffer)),
    setUp(stage) {
      const group = new stage.three.Group().add(stage.batched(12), stage.instanced(6));
      stage.scene.add(group);
      stage.batched(12).position.y = 4;
      return (frame) => group.rotation.set(0, frame / 5, 0.1);
    },
  },
  {
    name: "shadows",
    shows: (lines) => passes("shadow", "shadow 2")(lines) && culls(lines),
    setUp(stage) {
      const mesh = stage.batched(30);
      stage.castShadows(mesh);
      return (frame) => {
        stage.lookAround(frame);
        mesh.setMatrixAt(frame, stage.pose(frame, frame));
      };
    },
  },
  {
    name: "a mirror and two cameras",
    shows: passes("nested", "view", "view 2"),
    setUp(stage) {
      const { ArrayCamera, Mesh, BufferGeometry, Vector4 } = stage.three;
      const mesh = Object.assign(stage.batched(30), { perObjectFrustumCulled: false });
      const eyes = [0, 32].map((x) => Object.assign(stage.camera.clone(), { viewport: new Vector4(x, 0, 32, 64) }));
      const mirror = Object.assign(new Mesh(new BufferGeometry().setFromPoints([]), stage.material), {
        frustumCulled: false,
      });
      mirror.onBeforeRender = () => {
        mirror.visible = false;
        stage.renderer.render(stage.scene, eyes[0]);
        mirror.visible = true;
      };
      stage.scene.add(mirror);
      return (frame) => {
        if (frame === 8) stage.camera = new ArrayCamera(eyes);
        mesh.setMatrixAt(frame, stage.pose(frame, frame));
      };
    },
  },
  {
    name: "recorded from the middle of a game",
    shows: (lines) => lines[0].events?.length === 19 + 6,
    setUp(stage) {
      stage.trace.stop();
      const mesh = stage.batched(18).setVisibleAt(17, false);
      stage.instanced(6).position.y = 4;
      stage.renderer.render(stage.scene, stage.camera);
      stage.trace = new Trace(stage.renderer, stage.scene);
      return (frame) => frame > 3 && mesh.setMatrixAt(frame, stage.pose(frame, frame));
    },
  },
  {
    name: "LODs",
    since: 170,
    shows: (lines) => varies(lines.map((line) => line.ranges?.map((draw) => draw.slots?.length))),
    setUp(stage) {
      const mesh = stage.batched(24);
      return (frame) => {
        stage.camera.position.z = 30 - frame;
        for (let i = 0; i < 24; ++i) {
          const distance = new stage.three.Vector3()
            .setFromMatrixPosition(stage.pose(i))
            .distanceTo(stage.camera.position);
          mesh.setGeometryIdAt(i, distance < 28 ? 2 : 0);
        }
      };
    },
  },
  {
    name: "without indices",
    shows: (lines) => draws(lines).every((draw) => draw.vertices && !draw.indices),
    setUp(stage) {
      const mesh = stage.batched(
        18,
        stage.shapes().map((shape) => shape.toNonIndexed()),
      );
      return (frame) => mesh.setMatrixAt(frame, stage.pose(frame, frame));
    },
  },
  {
    name: "deleting instances and geometry",
    since: 170,
    shows: has("kill", "spawn", "free", "alloc"),
    setUp(stage) {
      const mesh = stage.batched(18);
      return (frame) => {
        if (frame === 2) mesh.deleteGeometry(1);
        if (frame === 4) mesh.addGeometry(new stage.three.CylinderGeometry(0.5, 0.5, 1, 5));
        if (frame > 4) mesh.deleteInstance(0).setMatrixAt(mesh.addInstance(frame % 3), stage.pose(frame + 10));
      };
    },
  },
  {
    name: "replacing geometry",
    shows: (lines) =>
      lines[5].uploads !== undefined && varies(lines.map((line) => line.ranges?.map((draw) => draw.triangles))),
    setUp(stage) {
      const mesh = stage.batched(18);
      return (frame) => frame === 5 && mesh.setGeometryAt(2, new stage.three.BoxGeometry(1, 2, 1));
    },
  },
  {
    name: "growing when a request is refused",
    since: 170,
    shows: (lines) => resizes(lines) && lines.some((line) => line.label),
    setUp(stage) {
      const mesh = stage.batched(6);
      /** @param {() => number} add @param {() => void} grow */
      const retry = (add, grow) => {
        try {
          return add();
        } catch {
          grow();
          return add();
        }
      };
      return (frame) => {
        const shape = new stage.three.SphereGeometry(0.6, 6, 5);
        const geometry = retry(
          () => mesh.addGeometry(shape),
          () => mesh.setGeometrySize(70000, 6000),
        );
        const id = retry(
          () => mesh.addInstance(geometry),
          () => mesh.setInstanceCount(2 * mesh.maxInstanceCount),
        );
        mesh.setMatrixAt(id, stage.pose(6 + frame));
      };
    },
  },
  {
    name: "optimize() and shrinking",
    since: 182,
    shows: (lines) => has("free", "move")(lines) && resizes(lines),
    setUp(stage) {
      const mesh = stage.batched(18);
      return (frame) => {
        if (frame === 3) mesh.deleteGeometry(0).optimize().setGeometrySize(90, 200);
        if (frame === 6) mesh.deleteInstance(17).deleteInstance(16).setInstanceCount(15);
        if (frame === 9) mesh.deleteGeometry(1).optimize().addInstance(mesh.addGeometry(new stage.three.BoxGeometry()));
        mesh.setMatrixAt(2, stage.pose(2, frame));
      };
    },
  },
];
