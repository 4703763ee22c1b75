import { batched } from "./batched.mjs";
import { bugs } from "./bugs.mjs";
import { instanced } from "./instanced.mjs";

export const scenarios = [
  ...instanced.map((scenario) => ({ ...scenario, name: `InstancedMesh: ${scenario.name}` })),
  ...batched.map((scenario) => ({ ...scenario, name: `BatchedMesh: ${scenario.name}` })),
  ...bugs,
];
