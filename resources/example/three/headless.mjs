// A stand-in for a canvas with a WebGL2 context, so that three.js's WebGLRenderer runs in Node:
//
//   const renderer = new THREE.WebGLRenderer({ canvas: headlessCanvas() });
//
// It draws nothing. three.js still culls, sorts, uploads and issues its draws, which is all that a trace records.

/** three.js uploads a texture only if the shader uses it, so every shader claims to use BatchedMesh's two. */
const UNIFORMS = [
  { name: "batchingTexture", type: 0x8b5e, size: 1 }, // SAMPLER_2D
  { name: "batchingIdTexture", type: 0x8dd2, size: 1 }, // UNSIGNED_INT_SAMPLER_2D
];

export function headlessCanvas(width = 640, height = 480) {
  /** The name of each constant that has been used. A constant's value is its place in this list. */
  const constants = ["NONE"];
  /** @type {Record<string, unknown>} */
  const parameters = { VERSION: "WebGL 2.0", SCISSOR_BOX: [0, 0, width, height], VIEWPORT: [0, 0, width, height] };
  /** @type {Record<string, unknown>} */
  const programParameters = { ACTIVE_UNIFORMS: UNIFORMS.length, ACTIVE_ATTRIBUTES: 0 };
  /** @type {Record<string, unknown>} */
  const members = {
    drawingBufferWidth: width,
    drawingBufferHeight: height,
    // Without WEBGL_multi_draw, three.js warns once and then draws a BatchedMesh's parts one by one.
    getExtension: (/** @type {string} */ name) => (name === "EXT_color_buffer_float" ? {} : null),
    getSupportedExtensions: () => [],
    getContextAttributes: () => ({}),
    getShaderPrecisionFormat: () => ({ precision: 23 }),
    getProgramInfoLog: () => "",
    getShaderInfoLog: () => "",
    getParameter: (/** @type {number} */ name) => parameters[constants[name]] ?? 4096,
    getProgramParameter: (/** @type {object} */ _program, /** @type {number} */ name) =>
      programParameters[constants[name]] ?? true,
    getActiveUniform: (/** @type {object} */ _program, /** @type {number} */ index) => UNIFORMS[index],
  };
  const gl = new Proxy(members, {
    get(target, name) {
      if (typeof name !== "string") return undefined;
      target[name] ??= /^[A-Z]/.test(name) ? constants.push(name) - 1 : () => ({});
      return target[name];
    },
  });
  const canvas = { width, height, style: {}, getContext: () => gl, addEventListener() {}, removeEventListener() {} };
  return /** @type {HTMLCanvasElement} */ (/** @type {unknown} */ (canvas));
}
