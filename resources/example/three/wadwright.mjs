// Records the InstancedMesh and BatchedMesh objects of a three.js scene as a Wadwright trace. See docs/engines.md.
//
//   import { Trace } from "./wadwright.mjs";
//   const trace = new Trace(renderer, scene);
//   button.onclick = () => trace.download("game.jsonl");
//
// Events come from the game's calls to three.js. Uploads and draws come from three.js's calls to WebGL.
// The module imports only types, so it works with whichever copy of three.js the game uses.

/** @import * as THREE from "three" */
/** @typedef {Record<string, unknown>} Entry An object in the trace. */
/** @typedef {{ position: THREE.Vector3Like, visible?: boolean }} GameEntity */
/** @typedef {{ model: string, visible: boolean, source?: string }} Description */
/** @typedef {Description & { id: number, world: number[], declared: boolean, frame: number }} Entity */
/** @typedef {{ first: number, count: number }} Span */
/** @typedef {{ matrix: ArrayLike<number>, visible: boolean, geometryId: number, source?: string }} Instance */
/**
 * An attribute or a texture, seen as an array of elements. The owner is the object that three.js gives GPU memory to.
 * @typedef {{ owner: { version: number }, array: THREE.TypedArray, count: number, stride: number, offset: number,
 *   size: number, textureWidth?: number }} Storage
 */
/**
 * @typedef {{ active?: boolean, vertexStart: number, vertexCount: number, indexStart: number, indexCount: number,
 *   reservedVertexCount?: number, reservedIndexCount?: number, boundingSphere?: THREE.Sphere | null }} GeometryInfo
 * @typedef {{ active: boolean, visible: boolean, geometryIndex: number }} InstanceInfo
 * @typedef {{ version: number, image: { data: THREE.TypedArray, width: number } }} DataTexture
 */
/**
 * The private fields of a BatchedMesh that are read here. The last three are the names that r166 to r169 use.
 * @typedef {THREE.BatchedMesh & { _matricesTexture: DataTexture | null, _indirectTexture: DataTexture | null,
 *   _maxInstanceCount: number, _instanceInfo?: InstanceInfo[], _geometryInfo?: GeometryInfo[],
 *   _drawInfo?: InstanceInfo[], _reservedRanges?: GeometryInfo[], _bounds?: { sphere: THREE.Sphere }[] }} Batch
 */

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
/** No point is inside this view, so no entity has to be drawn. */
const EMPTY_VIEW = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1];
/** A stack trace takes microseconds, so only this many calls in a frame get their file and line. */
const STACK_TRACES = 256;

/** Nine digits identify a 32-bit float. @param {ArrayLike<number>} numbers */
const rounded = (numbers) => Array.from(numbers, (n) => (Number.isInteger(n) ? n : Number(n.toPrecision(9))));

/**
 * Sends the calls of a method through `around`, and returns a function that ends this.
 * @template {unknown[]} Arguments
 * @param {object} object
 * @param {string} name
 * @param {(call: () => unknown, ...args: Arguments) => unknown} around
 */
function intercept(object, name, around) {
  const original = Reflect.get(object, name);
  let active = true;
  /** @param {Arguments} args */
  const wrapper = (...args) => {
    const call = () => original.apply(object, args);
    return active ? around(call, ...args) : call();
  };
  if (original) Reflect.set(object, name, wrapper);
  return () => {
    active = false;
    if (Reflect.get(object, name) === wrapper) Reflect.set(object, name, original);
  };
}

/** @param {THREE.BufferAttribute | THREE.InterleavedBufferAttribute | null | undefined} attribute */
function storageOf(attribute) {
  if (!attribute?.array) return undefined;
  const { array, count, itemSize: size } = attribute;
  if (!("data" in attribute)) return { owner: attribute, array, count, size, stride: size, offset: 0 };
  return { owner: attribute.data, array, count, size, stride: attribute.data.stride, offset: attribute.offset };
}

/** One line of the trace. */
class Frame {
  /** @type {string | undefined} */ label;
  /** @type {string[]} */ errors = [];
  /** @type {Entry[]} */ events = [];
  /** @type {Entry[]} */ buffers = [];
  /** @type {Entry[]} */ heap = [];
  /** @type {Entry[]} */ writes = [];
  /** @type {Entry[]} */ uploads = [];
  /** @type {number[] | undefined} */ view;
  /** @type {Entry[]} */ ranges = [];
}

/** A staged buffer of the trace. It finds writes by comparing three.js's array with a copy. */
class StagedBuffer {
  /** @type {Storage | undefined} */ storage;
  /** The array as it was last recorded. @type {THREE.TypedArray} */ copy = new Uint8Array();
  /** The array as the GPU has it. @type {THREE.TypedArray} */ sent = new Uint8Array();
  /** The ranges that a known call wrote. @type {(Span & { source?: string })[]} */ written = [];
  /** Is told of each element that changed without a known call. @type {((i: number) => void) | undefined} */ onChange;
  /** Adjusts indices before they are recorded. @type {((values: number[], first: number) => void) | undefined} */ rebase;
  uploadedIn = -1;
  /** Whether no upload of the whole array has been seen yet. */
  unseen = false;

  /** @param {Trace} trace @param {string} name @param {"instance" | "vertex" | "index"} kind */
  constructor(trace, name, kind) {
    this.trace = trace;
    this.name = name;
    this.kind = kind;
  }

  /** @param {Storage | undefined} storage */
  bind(storage) {
    const { trace, name, kind, storage: old } = this;
    if (old?.array === storage?.array && old?.owner === storage?.owner) return;
    if (old) trace.buffers.delete(old.array);
    this.storage = storage;
    if (!storage) return void trace.frame.buffers.push({ name, count: 0 });
    const { array, count, stride, size } = storage;
    const bytes = array.BYTES_PER_ELEMENT;
    const type = array.constructor.name[0].toLowerCase() + 8 * bytes;
    const attributes =
      kind === "vertex" ? [{ name: "position", type, count: size, offset: storage.offset * bytes }] : undefined;
    trace.frame.buffers.push({ name, kind, count, stride: stride * bytes, staged: true, attributes });
    trace.buffers.set(array, this);
    this.copy = array.slice().fill(0);
    this.sent = this.copy.slice();
    const used = Math.max(Math.ceil((array.findLastIndex((n) => n !== 0) + 1) / stride), old?.count ?? 0);
    this.written.unshift({ first: 0, count: used });
    this.unseen ||= old?.owner !== storage.owner;
    this.uploadedIn = -1;
  }

  /** Records the writes since the last call, as one entry for each run of elements with the same source. */
  recordWrites() {
    if (!this.storage) return;
    const { array, count, stride, offset, size } = this.storage;
    /** @type {Map<number, string | undefined>} */ const changed = new Map();
    for (const { first, count: length, source } of this.written.splice(0))
      for (let i = Math.max(first, 0); i < Math.min(first + length, count); ++i) changed.set(i, source);
    for (let i = 0, { copy } = this; i < count; ++i)
      for (let k = i * stride + offset, end = k + size; k < end; ++k) {
        if (Object.is(array[k], copy[k])) continue;
        copy[k] = array[k];
        if (changed.has(i)) continue;
        changed.set(i, undefined);
        this.onChange?.(i);
      }
    const elements = Uint32Array.from(changed.keys()).sort();
    for (let next = 0; next < elements.length; ) {
      const first = elements[next];
      const source = changed.get(first);
      const rows = [];
      for (let i = first; elements[next] === i && changed.get(i) === source; ++i, ++next)
        rows.push(rounded(array.subarray(i * stride + offset, i * stride + offset + size)));
      const values = this.kind === "instance" ? undefined : rows.flat();
      if (values) this.rebase?.(values, first);
      this.trace.frame.writes.push({ buffer: this.name, first, ...(values ? { values } : { matrices: rows }), source });
    }
  }

  /** Records that `length` numbers of the array, from `start` on, were sent. @param {number} start @param {number} length */
  upload(start, length) {
    // WebGL refuses a range that passes the array's end.
    if (!this.storage || start < 0 || start + length > this.storage.array.length) return;
    const { array, count, stride, offset, size } = this.storage;
    const { sent } = this;
    this.recordWrites();
    this.uploadedIn = this.trace.frameNumber;
    sent.set(array.subarray(start, start + length), start);
    // An element that was sent in part counts only if the GPU already had the rest of it.
    /** @param {number} i */
    const isWhole = (i) => {
      const at = i * stride + offset;
      return array.subarray(at, at + size).every((n, k) => Object.is(n, sent[at + k]));
    };
    let first = Math.floor(start / stride);
    let end = Math.min(Math.ceil((start + length) / stride), count);
    if (!isWhole(first)) ++first;
    if (!isWhole(end - 1)) --end;
    if (first === 0 && end === count) this.unseen = false;
    if (first < end) this.trace.frame.uploads.push({ buffer: this.name, first, count: end - first });
  }

  /** Brings the buffer up to date. A write that follows the frame's upload belongs to the next frame. */
  settle(drawn = false) {
    if (this.uploadedIn !== this.trace.frameNumber) this.recordWrites();
    if (!drawn || !this.unseen || !this.storage) return;
    // three.js sends an attribute before its first draw, and a texture too if it was ever marked with needsUpdate.
    // If that upload was not seen, it happened before the mesh was first recorded.
    if (!this.storage.textureWidth || this.storage.owner.version > 0) this.upload(0, this.storage.array.length);
  }
}

/**
 * What is recorded in the same way for both kinds of mesh.
 * @template {THREE.InstancedMesh | Batch} Mesh
 */
class MeshRecorder {
  /** @type {(() => void)[]} */ undo = [];
  /** @type {Map<unknown, Entity>} */ entities = new Map();
  /** How often each part has been drawn in each kind of pass in this frame. @type {Map<string, number>} */
  passes = new Map();
  describedIn = -1;

  /** @param {Trace} trace @param {Mesh} mesh @param {string} name */
  constructor(trace, mesh, name) {
    this.trace = trace;
    this.mesh = mesh;
    this.name = name;
    this.own = [
      new StagedBuffer(trace, `${name} matrices`, "instance"),
      new StagedBuffer(trace, `${name} positions`, "vertex"),
      new StagedBuffer(trace, `${name} indices`, "index"),
    ];
    /** The matrices, positions and indices that are drawn, which may be another mesh's. */
    this.buffers = [...this.own];
  }

  /** Follows the mesh's attributes, which the game may replace. @param {Storage | undefined} matrices */
  bindTo(matrices) {
    const { attributes, index } = this.mesh.geometry;
    [matrices, storageOf(attributes.position), storageOf(index)].forEach((storage, i) => {
      const shared = storage && this.trace.buffers.get(storage.array);
      const usable = shared && (shared === this.own[i] || shared.storage?.owner === storage.owner);
      this.buffers[i] = usable ? shared : this.own[i];
      this.own[i].bind(this.buffers[i] === this.own[i] ? storage : undefined);
    });
  }

  /** Whether the scene graph lets the camera draw the mesh. */
  isShown() {
    let shown = this.mesh.visible && this.mesh.layers.test(this.trace.camera?.layers ?? this.mesh.layers);
    this.mesh.traverseAncestors((parent) => {
      shown &&= parent.visible;
    });
    return shown && [this.mesh.material].flat().some((material) => material?.visible);
  }

  /**
   * Records the events that lead to these instances.
   * @param {Iterable<[number, Instance]>} instances
   * @param {(geometryId: number) => { model: string, sphere?: THREE.Sphere | null }} geometryOf
   */
  describe(instances, geometryOf) {
    const { trace, mesh } = this;
    const shown = this.isShown();
    const world = mesh.matrixWorld.clone();
    const followed = trace.models.has(mesh);
    for (const [key, { matrix, visible, geometryId, source }] of instances) {
      const { model, sphere } = geometryOf(geometryId);
      world.fromArray(matrix).premultiply(mesh.matrixWorld);
      // three.js culls by bounds, and the trace by position. These disagree if a geometry lies beside its origin.
      if (shown && visible && sphere && sphere.center.length() > sphere.radius)
        trace.offCentre.push([
          sphere.center.clone().setFromMatrixPosition(world),
          sphere.center.clone().applyMatrix4(world),
        ]);
      if (!followed) trace.place(this.entities, key, { model, visible: shown && visible, source }, world, true);
    }
    trace.killOthers(this.entities);
  }

  /**
   * Adds a draw to the frame.
   * @param {Entry} draw @param {string} model @param {string} part @param {string} pass
   */
  addDraw(draw, model, part, pass) {
    const { trace, mesh, buffers } = this;
    const { elements } = mesh.matrixWorld;
    const parent = elements.every((n, i) => n === IDENTITY[i]) ? undefined : [...elements];
    const followed = trace.models.get(mesh);
    // Meshes that draw one model, or from one buffer, are that model's LODs or parts.
    const level = followed || buffers[0] !== this.own[0] ? model : "";
    trace.frame.ranges.push({
      model: followed ?? model,
      mesh: (level + part).trim() || undefined,
      pass: pass === "main" ? undefined : pass,
      buffer: buffers[0].name,
      parent,
      ...draw,
    });
  }

  /**
   * Gives the geometry keys of a draw. A wireframe is drawn from indices of three.js's own, which are not recorded.
   * @param {Span} span @param {Span} vertices @param {boolean} wireframe
   */
  geometryKeys(span, vertices, wireframe) {
    const [, positions, indices] = this.buffers;
    return {
      vertices: positions.storage && { buffer: positions.name, ...(this.mesh.geometry.index ? vertices : span) },
      indices: indices.storage && !wireframe ? { buffer: indices.name, ...span } : undefined,
      triangles: Math.floor(span.count / 3),
    };
  }

  close() {
    for (const undo of this.undo) undo();
    for (const buffer of this.own) buffer.bind(undefined);
    this.trace.killOthers(this.entities, true);
  }
}

/** The game owns an InstancedMesh's array, so each of the first `count` matrices is an entity. @extends {MeshRecorder<THREE.InstancedMesh>} */
class InstancedRecorder extends MeshRecorder {
  /** The slots that setMatrixAt was given in this frame. @type {Map<number, Instance>} */ asked = new Map();

  /** @param {Trace} trace @param {THREE.InstancedMesh} mesh @param {string} name */
  constructor(trace, mesh, name) {
    super(trace, mesh, name);
    /** @param {() => unknown} call @param {number} slot @param {THREE.Matrix4} matrix */
    const setMatrixAt = (call, slot, matrix) => {
      const source = trace.source("setMatrixAt");
      const { array, count } = mesh.instanceMatrix;
      const inside = slot >= 0 && slot < count;
      this.asked.set(slot, { matrix: inside ? [] : matrix.toArray(), visible: true, geometryId: 0, source });
      // Writing the matrix that a slot already has needs no upload.
      if (inside && matrix.elements.some((n, i) => Math.fround(n) !== array[16 * slot + i]))
        this.buffers[0].written.push({ first: slot, count: 1, source });
      return call();
    };
    this.undo.push(intercept(mesh, "setMatrixAt", setMatrixAt));
  }

  bind() {
    this.bindTo(storageOf(this.mesh.instanceMatrix));
  }

  recordEvents() {
    const { array, count: capacity } = this.mesh.instanceMatrix;
    /** @type {[number, Instance][]} */ const instances = [];
    for (let slot = 0; slot < Math.min(this.mesh.count, capacity); ++slot) {
      const matrix = (array ?? this.buffers[0].copy).subarray(16 * slot, 16 * slot + 16);
      instances.push([slot, { matrix, visible: true, geometryId: 0, source: this.asked.get(slot)?.source }]);
    }
    // The array ignores a write beyond its ends, but the game has asked for that instance all the same.
    for (const entry of this.asked) if (entry[1].matrix.length > 0) instances.push(entry);
    this.asked.clear();
    this.describe(instances, () => ({ model: this.name, sphere: this.mesh.geometry.boundingSphere }));
  }

  /** @param {(Span & { instances: number })[]} calls @param {string} part @param {string} pass @param {boolean} wireframe */
  recordDraws(calls, part, pass, wireframe) {
    const vertices = { first: 0, count: this.buffers[1].storage?.count ?? 0 };
    for (const { instances, ...span } of calls)
      this.addDraw(
        { first: 0, count: instances, ...this.geometryKeys(span, vertices, wireframe) },
        this.name,
        part,
        pass,
      );
  }
}

/**
 * A BatchedMesh has allocators of its own. Its entities follow from the game's calls alone, even from calls that
 * throw, and its heap operations follow from what the calls did.
 * @extends {MeshRecorder<Batch>}
 */
class BatchedRecorder extends MeshRecorder {
  /** @type {Map<number, Instance>} */ instances = new Map();
  /** @type {Map<number, string>} */ geometryNames = new Map();
  /** The live allocations of each buffer. @type {Map<number, Span>[]} */ heaps = [new Map(), new Map(), new Map()];
  /** This frame's refused requests. @type {{ name: string, argument: unknown, entry: Entry }[]} */ refused = [];
  calling = false;

  /** @param {Trace} trace @param {Batch} mesh @param {string} name */
  constructor(trace, mesh, name) {
    super(trace, mesh, name);
    const [matrices, , indices] = this.own;
    matrices.onChange = (id) => {
      const instance = this.instances.get(id);
      if (instance) instance.matrix = this.matrixAt(id);
    };
    // three.js adds a geometry's first vertex to its indices, and the trace counts from that vertex.
    indices.rebase = (values, first) => {
      for (const [id, span] of this.heaps[2])
        for (let i = Math.max(span.first - first, 0); i < Math.min(span.first + span.count - first, values.length); ++i)
          values[i] = (values[i] - (this.heaps[1].get(id)?.first ?? 0)) >>> 0;
    };
    this.adopt();
    const methods = ["addInstance", "deleteInstance", "setMatrixAt", "setVisibleAt", "setGeometryIdAt", "addGeometry"];
    methods.push("setGeometryAt", "deleteGeometry", "optimize", "setInstanceCount", "setGeometrySize", "copy");
    for (const method of methods)
      this.undo.push(
        intercept(mesh, method, (call, ...args) => {
          if (this.calling) return call();
          const source = trace.source(method);
          this.calling = true;
          try {
            this.recordRequest(method, args, source);
            const result = call();
            this.recordResult(method, args, result, source);
            return result;
          } catch (error) {
            this.recordHeaps(source);
            this.recordFailure(method, args, source, error);
            throw error;
          } finally {
            this.calling = false;
          }
        }),
      );
  }

  get instanceInfo() {
    return this.mesh._instanceInfo ?? this.mesh._drawInfo ?? [];
  }

  get geometryInfo() {
    return this.mesh._geometryInfo ?? this.mesh._reservedRanges ?? [];
  }

  /** @param {number} id */
  matrixAt(id) {
    return this.mesh._matricesTexture?.image.data.slice(16 * id, 16 * id + 16) ?? IDENTITY;
  }

  /** @param {number} id */
  modelOf(id) {
    return this.geometryNames.get(id) || `${this.name} geometry ${id}`;
  }

  /** Takes the mesh's present state as what the game asked for. */
  adopt() {
    this.instances.clear();
    this.instanceInfo.forEach(({ active, visible, geometryIndex: geometryId }, id) => {
      if (active) this.instances.set(id, { matrix: this.matrixAt(id), visible, geometryId });
    });
    this.recordHeaps(undefined);
  }

  bind() {
    const { _matricesTexture: owner, _maxInstanceCount: count } = this.mesh;
    const layout = { count, stride: 16, offset: 0, size: 16 };
    this.bindTo(owner ? { owner, array: owner.image.data, textureWidth: owner.image.width, ...layout } : undefined);
  }

  /** @param {string} method @param {unknown[]} args @param {string} source */
  recordRequest(method, [id, value], source) {
    if (method === "deleteGeometry")
      for (const [key, { geometryId }] of this.instances) if (geometryId === id) this.remove(key, source);
    const instance = this.instances.get(Number(id));
    if (!instance) return;
    if (method === "deleteInstance") this.remove(Number(id), source);
    if (method === "setVisibleAt") Object.assign(instance, { visible: Boolean(value), source });
    if (method === "setGeometryIdAt") Object.assign(instance, { geometryId: value, source });
    if (method === "setMatrixAt") {
      Object.assign(instance, { matrix: Float32Array.from(/** @type {THREE.Matrix4} */ (value).elements), source });
      this.own[0].written.push({ first: Number(id), count: 1, source });
    }
  }

  /** @param {number} id @param {string} source */
  remove(id, source) {
    this.instances.delete(id);
    const entity = this.entities.get(id);
    if (entity) this.trace.frame.events.push({ op: "kill", id: entity.id, source });
    this.entities.delete(id);
  }

  /** @param {string} method @param {unknown[]} args @param {unknown} result @param {string} source */
  recordResult(method, [argument], result, source) {
    if (["setMatrixAt", "setVisibleAt", "setGeometryIdAt"].includes(method)) return;
    // A request that is refused, and then met within the frame after the game has made room, has not failed.
    const { frame } = this.trace;
    for (const { name, argument: earlier, entry } of this.refused)
      if (name === method && earlier === argument) frame.heap = frame.heap.filter((other) => other !== entry);
    const id = Number(result);
    if (method === "addGeometry") this.geometryNames.set(id, /** @type {THREE.BufferGeometry} */ (argument).name);
    if (method === "addInstance")
      this.instances.set(id, { matrix: IDENTITY, visible: true, geometryId: Number(argument), source });
    if (method === "copy") this.adopt();
    else if (method === "addInstance") this.recordAllocation(0, id, { first: id, count: 1 }, source);
    else if (method === "deleteInstance") this.recordAllocation(0, Number(argument), undefined, source);
    else this.recordHeaps(source);
  }

  /** @param {string} method @param {unknown[]} args @param {string} source @param {unknown} error */
  recordFailure(method, [argument, reservedVertices = -1, reservedIndices = -1], source, error) {
    const { mesh, trace } = this;
    /** @type {[number, number] | undefined} */ let request;
    if (method === "addInstance") request = [0, 1];
    // To shrink is to claim the end of the buffer. If the game still has an instance there, the call was wrong.
    if (method === "setInstanceCount" && [...this.instances.keys()].every((id) => id < Number(argument)))
      request = [0, mesh._maxInstanceCount - Number(argument)];
    if (method === "addGeometry") {
      const { attributes, index } = /** @type {Partial<THREE.BufferGeometry>} */ (argument ?? {});
      const vertices = Number(reservedVertices === -1 ? attributes?.position?.count : reservedVertices);
      const indices = Number(reservedIndices === -1 ? index?.count : reservedIndices);
      if (vertices > mesh.unusedVertexCount) request = [1, vertices];
      else if (indices > mesh.unusedIndexCount) request = [2, indices];
    }
    trace.frame.label = `${source} threw: ${error instanceof Error ? error.message : error}`;
    if (!request) return void trace.frame.errors.push(trace.frame.label);
    const entry = { op: "fail", buffer: this.own[request[0]].name, count: request[1], source };
    trace.frame.heap.push(entry);
    this.refused.push({ name: method, argument, entry });
  }

  /** Records how the allocations differ from the mesh's own lists. @param {string | undefined} source */
  recordHeaps(source) {
    this.bind();
    /** @type {Map<number, Span>[]} */ const now = [new Map(), new Map(), new Map()];
    this.instanceInfo.forEach(({ active }, id) => {
      if (active) now[0].set(id, { first: id, count: 1 });
    });
    this.geometryInfo.forEach((info, id) => {
      if (info.active === false) return;
      now[1].set(id, { first: info.vertexStart, count: info.reservedVertexCount ?? info.vertexCount });
      if (this.mesh.geometry.index)
        now[2].set(id, { first: info.indexStart, count: info.reservedIndexCount ?? info.indexCount });
    });
    now.forEach((spans, heap) => {
      for (const id of this.heaps[heap].keys()) if (!spans.has(id)) this.recordAllocation(heap, id, undefined, source);
      for (const [id, span] of spans) this.recordAllocation(heap, id, span, source);
    });
  }

  /** @param {number} heap @param {number} id @param {Span | undefined} span @param {string | undefined} source */
  recordAllocation(heap, id, span, source) {
    const old = this.heaps[heap].get(id);
    if (old?.first === span?.first && old?.count === span?.count) return;
    const buffer = this.own[heap];
    /** @param {Entry} entry */
    const record = (entry) => this.trace.frame.heap.push({ ...entry, buffer: buffer.name, id, source });
    const moved = old?.count === span?.count;
    if (old && !moved) record({ op: "free" });
    if (!span) return void this.heaps[heap].delete(id);
    record(
      moved ? { op: "move", first: span.first } : { op: "alloc", ...span, label: heap ? this.modelOf(id) : undefined },
    );
    this.heaps[heap].set(id, span);
    buffer.written.push({ ...span, source });
  }

  recordEvents() {
    const { mesh, geometryInfo } = this;
    this.describe(mesh._matricesTexture ? this.instances : [], (id) => ({
      model: this.modelOf(id),
      sphere: geometryInfo[id]?.boundingSphere ?? mesh._bounds?.[id]?.sphere,
    }));
    for (const instance of this.instances.values()) instance.source = undefined;
    this.refused = [];
  }

  /**
   * Records a multi-draw as one draw for each geometry. The shader looks up each part's slot in the indirect texture.
   * @param {Span[]} calls @param {string} part @param {string} pass @param {boolean} wireframe
   */
  recordDraws(calls, part, pass, wireframe) {
    const texture = this.mesh._indirectTexture;
    const sent =
      texture && (this.trace.indirect.get(texture.image.data) ?? (texture.version > 0 ? texture.image.data : []));
    /** @type {Map<string, { span: Span, slots: number[] }>} */ const draws = new Map();
    calls.forEach(({ first, count }, i) => {
      const draw = draws.get(`${first} ${count}`) ?? { span: { first, count }, slots: [] };
      draw.slots.push(sent?.[i] ?? 0);
      draws.set(`${first} ${count}`, draw);
    });
    const heap = this.heaps[this.mesh.geometry.index ? 2 : 1];
    const byStart = new Map([...heap].map(([id, { first }]) => [first, id]));
    /** @param {number} at */
    const holderOf = (at) =>
      byStart.get(at) ?? [...heap].find(([, { first, count }]) => first <= at && at < first + count)?.[0];
    for (const { span, slots } of draws.values()) {
      const id = holderOf(span.first) ?? this.instanceInfo[slots[0]]?.geometryIndex;
      const { vertexStart: first = 0, vertexCount: count = 0 } = this.geometryInfo[id] ?? {};
      this.addDraw({ slots, ...this.geometryKeys(span, { first, count }, wireframe) }, this.modelOf(id), part, pass);
    }
  }

  /** @override */
  close() {
    this.heaps.forEach((spans, heap) => {
      for (const id of spans.keys()) this.recordAllocation(heap, id, undefined, undefined);
    });
    super.close();
  }
}

/** Records one frame for each call of `renderer.render` with the scene. Games call `follow`, `stop` and `download`. */
export class Trace {
  frame = new Frame();
  frameNumber = 0;
  /** The camera of the frame that is being rendered. @type {THREE.Camera | undefined} */ camera;
  /** The buffer that each array belongs to. @type {Map<unknown, StagedBuffer>} */ buffers = new Map();
  /** What the GPU holds of each indirect texture. @type {WeakMap<object, THREE.TypedArray>} */ indirect =
    new WeakMap();
  /** The model that each followed mesh draws. @type {WeakMap<THREE.Object3D, string>} */ models = new WeakMap();
  /** The origin and centre of each instance whose origin is outside its bounds. @type {THREE.Vector3[][]} */ offCentre =
    [];
  /** @type {Map<THREE.Object3D, InstancedRecorder | BatchedRecorder>} */ #recorders = new Map();
  /** @type {(() => void)[]} */ #followers = [];
  /** @type {(() => void)[]} */ #undo = [];
  /** @type {string[]} */ #lines = [];
  /** The WebGL draws for the current mesh. @type {(Span & { instances: number })[] | undefined} */ #calls;
  #depth = 0;
  #nextId = 1;
  #stackTraces = 0;
  #write;
  #scene;

  /**
   * @param {THREE.WebGLRenderer} renderer
   * @param {THREE.Object3D} scene
   * @param {{ write?: (line: string) => void, header?: Entry }} [options] `write` takes each line as it is made, and
   *   the trace is then not kept in memory. `header` has further keys for the trace's header.
   */
  constructor(renderer, scene, { write, header } = {}) {
    if (!renderer?.renderBufferDirect) throw new TypeError("A Wadwright trace needs a WebGLRenderer.");
    this.#scene = scene;
    this.#write = write ?? ((/** @type {string} */ line) => void this.#lines.push(line));
    this.#write(`${JSON.stringify({ format: "wadwright-trace", version: 2, up: "y", ...header })}\n`);
    this.#undo.push(
      intercept(renderer, "render", this.#render.bind(this)),
      intercept(renderer, "renderBufferDirect", this.#draw.bind(this)),
    );
    this.#watchWebGL(renderer.getContext());
    this.#findMeshes();
  }

  /**
   * Takes the entities of these meshes from the game's own list, so that mistakes in filling the meshes are found too.
   * @param {string} model
   * @param {THREE.Object3D[]} meshes The meshes that draw the entities, such as one for each LOD.
   * @param {() => Iterable<GameEntity>} list Gives the live entities, with their positions in world space.
   */
  follow(model, meshes, list) {
    /** @type {Map<unknown, Entity>} */ const entities = new Map();
    const world = this.#scene.matrixWorld.clone();
    for (const mesh of meshes) this.models.set(mesh, model);
    this.#followers.push(() => {
      const shown = meshes.some((mesh) => this.#recorders.get(mesh)?.isShown());
      for (const entity of list()) {
        const { x, y, z } = entity.position;
        this.place(
          entities,
          entity,
          { model, visible: shown && entity.visible !== false },
          world.makeTranslation(x, y, z),
          false,
        );
      }
      this.killOthers(entities);
    });
  }

  /** Ends the recording and returns the trace, or an empty text if the lines went to `write`. */
  stop() {
    // An exception may have ended the game before it could render again. That frame draws nothing.
    const { label, errors, buffers, heap } = this.frame;
    if (label) this.#write(`${JSON.stringify({ label, errors, buffers, heap, view: EMPTY_VIEW, ranges: [] })}\n`);
    for (const recorder of this.#recorders.values()) recorder.close();
    for (const undo of this.#undo.splice(0)) undo();
    this.#recorders.clear();
    this.frame = new Frame();
    return this.#lines.join("");
  }

  /** Ends the recording, and has the browser save it. @param {string} name */
  download(name) {
    const href = URL.createObjectURL(new Blob([this.stop()]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }

  /** Names the game's call of an intercepted method. @internal @param {string} method */
  source(method) {
    if (++this.#stackTraces > STACK_TRACES) return method;
    // The stack holds this function, the interceptor and its wrapper, and then the game.
    const place = [...(new Error().stack ?? "").matchAll(/([^/\\\s(@?]+)(?:\?\S*?)?:(\d+):\d+\)?$/gm)][3];
    return place ? `${method} at ${place[1]}:${place[2]}` : method;
  }

  /**
   * Records whatever has changed about an entity.
   * @internal
   * @param {Map<unknown, Entity>} entities @param {unknown} key @param {Description} description
   * @param {THREE.Matrix4} world @param {boolean} oriented Whether the matrix also gives the rotation and the scale.
   */
  place(entities, key, { model, visible, source }, world, oriented) {
    const m = world.elements;
    // A matrix that is not finite puts no entity anywhere, and its slot is reported as a bad matrix.
    if (!m.every(Number.isFinite)) return;
    const vanished = m.every((n, i) => i > 10 || i % 4 === 3 || n === 0);
    const shown = visible && !vanished;
    const { events } = this.frame;
    let entity = entities.get(key);
    if (!entity || entity.model !== model || entity.world.some((n, i) => n !== m[i])) {
      const orientation = oriented ? this.#decompose(world) : undefined;
      const transform = { at: rounded(m.slice(12, 15)), ...orientation, source };
      const id = entity?.id ?? this.#nextId++;
      // A declared rotation and scale last as long as the entity, so one that can no longer have them starts again.
      if (entity?.model === model && (orientation || !entity.declared || vanished)) {
        events.push({ op: "move", id, ...transform });
        Object.assign(entity, { world: [...m], declared: entity.declared || Boolean(orientation) });
      } else {
        if (entity) events.push({ op: "kill", id, source });
        events.push({ op: "spawn", id, model, kind: "static", ...transform });
        entity = { id, model, visible: true, world: [...m], declared: Boolean(orientation), frame: 0 };
        entities.set(key, entity);
      }
    }
    if (entity.visible !== shown) events.push({ op: shown ? "show" : "hide", id: entity.id, source });
    entity.visible = shown;
    entity.frame = this.frameNumber;
  }

  /** Kills the entities that were not placed in this frame, or all. @internal @param {Map<unknown, Entity>} entities */
  killOthers(entities, all = false) {
    for (const [key, { id, frame }] of entities)
      if ((all || frame !== this.frameNumber) && entities.delete(key)) this.frame.events.push({ op: "kill", id });
  }

  /** Returns nothing for a matrix that is sheared or flat. @param {THREE.Matrix4} world */
  #decompose(world) {
    const { position, quaternion, scale } = this.#scene;
    const parts = /** @type {const} */ ([position.clone(), quaternion.clone(), scale.clone()]);
    const again = world
      .clone()
      .decompose(...parts)
      .compose(...parts).elements;
    const lengths = parts[2].toArray();
    const same = world.elements.every((n, i) => i > 11 || Math.abs(n - again[i]) < 1e-4 * Math.abs(lengths[i >> 2]));
    return same ? { rotation: rounded(parts[1].toArray()), scale: rounded(lengths) } : undefined;
  }

  /** A BatchedMesh is recorded at once, so that the calls that fill it are seen. @param {{ child: THREE.Object3D }} event */
  #onChildAdded = ({ child }) => {
    if (this.#undo.length > 0 && child.getObjectByProperty("isBatchedMesh", true)) this.#findMeshes();
  };

  #findMeshes() {
    /** @type {Set<THREE.Object3D>} */ const found = new Set();
    this.#scene.traverse((object) => {
      if ("isInstancedMesh" in object || "isBatchedMesh" in object) found.add(object);
      if (object === this.#scene || "isGroup" in object) object.addEventListener("childadded", this.#onChildAdded);
    });
    for (const [mesh, recorder] of this.#recorders)
      if (!found.has(mesh) && this.#recorders.delete(mesh)) recorder.close();
    const names = new Set([...this.#recorders.values()].map(({ name }) => name));
    for (const mesh of found) {
      if (this.#recorders.has(mesh)) continue;
      const batched = "isBatchedMesh" in mesh;
      const base = mesh.name || (batched ? "BatchedMesh" : "InstancedMesh");
      let name = base;
      for (let n = 2; names.has(name); ++n) name = `${base} ${n}`;
      names.add(name);
      if (!batched)
        this.#recorders.set(mesh, new InstancedRecorder(this, /** @type {THREE.InstancedMesh} */ (mesh), name));
      else if ("addInstance" in mesh)
        this.#recorders.set(mesh, new BatchedRecorder(this, /** @type {Batch} */ (mesh), name));
      else if (this.frameNumber === 0)
        this.frame.errors = [`${name} is not recorded, because that needs three.js r166 or later.`];
    }
    for (const recorder of this.#recorders.values()) recorder.bind();
  }

  /** @param {() => unknown} call @param {THREE.Object3D} scene @param {THREE.Camera} camera */
  #render(call, scene, camera) {
    if (this.#depth === 0 && scene !== this.#scene) return call();
    if (this.#depth === 0) {
      this.camera = camera;
      this.#findMeshes();
    }
    ++this.#depth;
    try {
      return call();
    } catch (error) {
      this.frame.errors.push(`render threw: ${error}`);
      throw error;
    } finally {
      if (--this.#depth === 0) this.#endFrame(camera);
    }
  }

  /**
   * @param {() => unknown} call @param {THREE.Camera} camera @param {THREE.Scene | null} scene
   * @param {THREE.BufferGeometry} geometry @param {THREE.Material} material @param {THREE.Object3D} object
   * @param {THREE.GeometryGroup | null} group
   */
  #draw(call, camera, scene, geometry, material, object, group) {
    const recorder = this.#recorders.get(object);
    if (!recorder || !this.camera || !object.layers.test(this.camera.layers)) return call();
    // The shadow map passes no scene. An array camera, as in WebXR, draws through each of its cameras.
    const kind = !scene ? "shadow" : this.#depth > 1 ? "nested" : camera === this.camera ? "main" : "view";
    if (kind === "view") this.frame.view = EMPTY_VIEW;
    const part = group ? ` group ${geometry.groups.indexOf(group)}` : "";
    const repeat = (recorder.passes.get(kind + part) ?? 0) + 1;
    recorder.passes.set(kind + part, repeat);
    recorder.bind();
    /** @type {(Span & { instances: number })[]} */ const calls = [];
    this.#calls = calls;
    call();
    this.#calls = undefined;
    // A wireframe has two indices for each of the geometry's.
    const wireframe = "wireframe" in material && material.wireframe === true;
    if (wireframe)
      for (const span of calls)
        Object.assign(span, { first: Math.floor(span.first / 2), count: Math.floor(span.count / 2) });
    recorder.buffers.forEach((buffer, i) => void buffer.settle(i < 2 || !wireframe));
    if (kind === "main") this.#recordEvents(recorder);
    recorder.recordDraws(calls, part, repeat > 1 ? `${kind} ${repeat}` : kind, wireframe);
  }

  /** @param {InstancedRecorder | BatchedRecorder} recorder */
  #recordEvents(recorder) {
    if (recorder.describedIn !== this.frameNumber) recorder.recordEvents();
    recorder.describedIn = this.frameNumber;
  }

  /** @param {THREE.Camera} camera */
  #endFrame(camera) {
    // A mesh that joined the scene during the render is found in the next frame.
    for (const recorder of this.#recorders.values()) {
      if (recorder.passes.size === 0) for (const buffer of recorder.buffers) buffer.settle();
      this.#recordEvents(recorder);
      recorder.passes.clear();
    }
    for (const follower of this.#followers) follower();
    const view = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
    /** @param {THREE.Vector3} point */
    const inView = (point) =>
      point
        .applyMatrix4(view)
        .toArray()
        .every((n) => Math.abs(n) <= 1);
    const undecided = this.offCentre.splice(0).some(([origin, centre]) => inView(origin) && !inView(centre));
    this.frame.view ??= undecided || "isArrayCamera" in camera ? EMPTY_VIEW : view.elements;
    const entries = Object.entries(this.frame).filter(([key, value]) => key === "ranges" || value?.length > 0);
    this.frame = new Frame();
    this.camera = undefined;
    this.#stackTraces = 0;
    ++this.frameNumber;
    this.#write(`${JSON.stringify(Object.fromEntries(entries))}\n`);
  }

  /** @param {WebGLRenderingContext | WebGL2RenderingContext} gl */
  #watchWebGL(gl) {
    /**
     * @template {unknown[]} Arguments
     * @param {object | null} object @param {string} name @param {(...args: Arguments) => unknown} listener
     */
    const watch = (object, name, listener) => {
      /** @param {() => unknown} call @param {Arguments} args */
      const around = (call, ...args) => {
        listener(...args);
        return call();
      };
      if (object) this.#undo.push(intercept(object, name, around));
    };
    /** @type {(target: number, data: THREE.TypedArray) => void} */
    const bufferData = (_target, data) => this.buffers.get(data)?.upload(0, data.length);
    /** @type {(target: number, offset: number, data: THREE.TypedArray, start?: number, length?: number) => void} */
    const bufferSubData = (_target, offset, data, start = 0, length = 0) =>
      this.buffers.get(data)?.upload(offset / data.BYTES_PER_ELEMENT, length || data.length - start);
    /** @type {(...args: [number, number, number, number, number, number, number, number, THREE.TypedArray]) => void} */
    const texSubImage2D = (_target, _level, x, y, width, height, _format, _type, data) => {
      const buffer = this.buffers.get(data);
      buffer?.upload(4 * (y * (buffer.storage?.textureWidth ?? 0) + x), 4 * width * height);
      if (this.#calls && data instanceof Uint32Array) this.indirect.set(data, data.slice());
    };
    /** @type {(mode: number, first: number, count: number, instances?: number) => void} */
    const drawArrays = (_mode, first, count, instances = 1) => this.#calls?.push({ first, count, instances });
    /** @type {(mode: number, count: number, type: number, offset: number, instances?: number) => void} */
    const drawElements = (mode, count, type, offset, instances) =>
      drawArrays(
        mode,
        Math.floor(offset / (type === gl.UNSIGNED_INT ? 4 : type === gl.UNSIGNED_SHORT ? 2 : 1)),
        count,
        instances,
      );
    /** @type {(...args: [number, Int32Array, number, Int32Array, number, number]) => void} */
    const multiDrawArrays = (mode, firsts, firstsAt, counts, countsAt, draws) => {
      for (let i = 0; i < draws; ++i) drawArrays(mode, firsts[firstsAt + i], counts[countsAt + i]);
    };
    /** @type {(...args: [number, Int32Array, number, number, Int32Array, number, number]) => void} */
    const multiDrawElements = (mode, counts, countsAt, type, offsets, offsetsAt, draws) => {
      for (let i = 0; i < draws; ++i) drawElements(mode, counts[countsAt + i], type, offsets[offsetsAt + i]);
    };
    watch(gl, "bufferData", bufferData);
    watch(gl, "bufferSubData", bufferSubData);
    watch(gl, "texSubImage2D", texSubImage2D);
    for (const suffix of ["", "Instanced"]) {
      watch(gl, `drawArrays${suffix}`, drawArrays);
      watch(gl, `drawElements${suffix}`, drawElements);
    }
    watch(gl.getExtension("WEBGL_multi_draw"), "multiDrawArraysWEBGL", multiDrawArrays);
    watch(gl.getExtension("WEBGL_multi_draw"), "multiDrawElementsWEBGL", multiDrawElements);
  }
}
