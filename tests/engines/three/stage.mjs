// What a three.js scenario is, and the scene that it runs in. This file runs in Node and in the browser.
import { Trace } from "../../../resources/example/three/wadwright.mjs";

/** @import * as THREE from "three" */
/** @import { Expectation, Line } from "../judge.mjs" */
/**
 * @typedef {object} Scenario
 * @property {string} name
 * @property {(stage: Stage) => (frame: number) => void} setUp Builds the scene, and returns the game's update function.
 * @property {number} [since] The first release that can run the program correctly.
 * @property {Record<string, unknown>} [header] Further keys for the trace's header.
 * @property {(lines: Line[]) => boolean} [shows] Whether the trace has what the scenario is about.
 * @property {Expectation & { from?: number, fixedIn?: number }} [fault] What is wrong, and in which releases.
 */

export const FRAMES = 16;

export class Stage {
  /** @param {typeof THREE} three @param {HTMLCanvasElement} canvas @param {Record<string, unknown>} [header] */
  constructor(three, canvas, header) {
    this.three = three;
    this.renderer = new three.WebGLRenderer({ canvas });
    this.scene = new three.Scene();
    this.camera = new three.PerspectiveCamera(50, 1, 0.5, 200);
    this.camera.position.set(0, 14, 22);
    this.camera.lookAt(0, 0, 0);
    this.material = new three.MeshBasicMaterial();
    this.trace = new Trace(this.renderer, this.scene, { header });
  }

  /** A transform in a grid that is six wide. It turns and bobs with time. @param {number} i */
  pose(i, time = 0) {
    const object = new this.three.Object3D();
    object.position.set(3 * (i % 6) - 7.5, Math.sin(i + time / 3), 3 * Math.floor(i / 6) - 6);
    object.rotation.set(i / 7, i + time / 5, 0);
    object.scale.set(1, 1 + (i % 3) / 4, 1);
    object.updateMatrix();
    return object.matrix;
  }

  /** Adds an InstancedMesh of boxes. @param {number} count */
  instanced(count, name = "crate") {
    const mesh = new this.three.InstancedMesh(new this.three.BoxGeometry(), this.material, count);
    mesh.name = name;
    for (let i = 0; i < count; ++i) mesh.setMatrixAt(i, this.pose(i));
    this.scene.add(mesh);
    return mesh;
  }

  /** Sets an instance's matrix in the usual way. @param {THREE.InstancedMesh} mesh @param {number} i @param {THREE.Matrix4} matrix */
  set(mesh, i, matrix) {
    mesh.setMatrixAt(i, matrix);
    mesh.instanceMatrix.needsUpdate = true;
    mesh.boundingSphere = null;
  }

  shapes() {
    const { BoxGeometry, ConeGeometry, SphereGeometry } = this.three;
    return [
      Object.assign(new BoxGeometry(), { name: "crate" }),
      Object.assign(new ConeGeometry(0.6, 1.5, 6), { name: "tree" }),
      Object.assign(new SphereGeometry(0.7, 6, 4), { name: "rock" }),
    ];
  }

  /** Adds a BatchedMesh whose instance i has geometry i % 3. It is recorded from the start. @param {number} count */
  batched(count, shapes = /** @type {THREE.BufferGeometry[]} */ (this.shapes())) {
    const mesh = new this.three.BatchedMesh(count, 400, 600, this.material);
    mesh.name = "props";
    // As in three.js's own example, the whole mesh is not culled, because its bounds are computed only once.
    mesh.frustumCulled = false;
    this.scene.add(mesh);
    const ids = shapes.map((shape) => mesh.addGeometry(shape));
    for (let i = 0; i < count; ++i) mesh.setMatrixAt(mesh.addInstance(ids[i % ids.length]), this.pose(i));
    return mesh;
  }

  /** Turns the camera on the spot, so that instances leave and enter its view. @param {number} frame */
  lookAround(frame) {
    this.camera.position.set(0, 2, 0);
    this.camera.lookAt(Math.sin(frame / 2), 1.8, Math.cos(frame / 2));
  }

  /** Adds a sun and a lamp, whose shadow maps have one face and six. @param {THREE.Mesh} caster */
  castShadows(caster) {
    this.renderer.shadowMap.enabled = true;
    caster.castShadow = true;
    for (const light of [new this.three.DirectionalLight(), new this.three.PointLight()]) {
      light.position.set(1, 4, 1);
      light.castShadow = true;
      light.shadow.mapSize.set(32, 32);
      this.scene.add(light);
    }
  }
}

/**
 * Returns the scenario's trace, and the number of triangles that three.js itself counted in each frame.
 * @param {Scenario} scenario @param {typeof THREE} three @param {HTMLCanvasElement} canvas
 */
export function play(scenario, three, canvas) {
  const stage = new Stage(three, canvas, scenario.header);
  const { renderer } = stage;
  const update = scenario.setUp(stage);
  const triangles = [];
  renderer.info.autoReset = false;
  for (let frame = 0; frame < FRAMES; ++frame) {
    try {
      update(frame);
    } catch (error) {
      // A game goes on after an exception in an event handler. Only three.js's own exceptions are expected.
      if (!String(error).includes("BatchedMesh:")) throw error;
    }
    renderer.info.reset();
    renderer.render(stage.scene, stage.camera);
    triangles.push(renderer.info.render.triangles + renderer.info.render.lines / 3);
  }
  const text = stage.trace.stop();
  return { text, triangles };
}
