// Reads figures as Packets.java writes them, and draws many as one instanced mesh for each shape.
import { flat, solid } from "./materials.js";
import { shapes } from "./shapes.js";
import { heightAt } from "./terrain.js";
import * as THREE from "./three/three.module.min.js";

export const FIGURE_BYTES = 28;

/** As in Appearance.Shape and Figure.java. */
export const [ROUND, CONE, BOX, GABLE, HIP, GROUND, FIELD, WATER, ROAD] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const [TREE, BUILDING, PAWN, STRIP, WALKER] = [1, 4, 8, 16, 32];

/** @typedef {ReturnType<typeof readFigure>} Figure */

/**
 * `paint` and `accent` are colours, with the shape and the traits in their top bytes.
 * @param {DataView} data
 * @param {number} at
 */
export function readFigure(data, at) {
  return {
    x: data.getFloat32(at, true),
    y: data.getFloat32(at + 4, true),
    z: data.getFloat32(at + 8, true),
    yaw: (data.getUint16(at + 12, true) * Math.PI) / 32768,
    width: data.getUint16(at + 14, true) / 20,
    depth: data.getUint16(at + 16, true) / 20,
    height: data.getUint16(at + 18, true) / 20,
    paint: data.getUint32(at + 20, true),
    accent: data.getUint32(at + 24, true),
    shape: data.getUint8(at + 23),
    traits: data.getUint8(at + 27),
  };
}

/**
 * @param {DataView} data
 * @param {number} from
 */
export const readFigures = (data, from) =>
  Array.from({ length: (data.byteLength - from) / FIGURE_BYTES }, (_, i) => readFigure(data, from + i * FIGURE_BYTES));

/**
 * @param {Figure} figure
 * @returns {keyof typeof shapes | "path"}
 */
function kindOf({ shape, traits, depth, height }) {
  if (traits & PAWN) return traits & WALKER ? "walker" : depth > 6.5 ? "lorry" : "car";
  if (shape === ROUND) return traits & TREE ? "broadleaf" : "round";
  if (shape === CONE) return traits & TREE ? "conifer" : "cone";
  if (shape === BOX) return traits & BUILDING ? "block" : "box";
  if (shape === GABLE) return "gable";
  if (shape === HIP) return "hip";
  return height > 0 || shape === WATER ? "path" : "ground";
}

/**
 * @param {THREE.InstancedMesh} mesh
 * @param {number} index
 * @param {Figure} figure
 */
export function pose(mesh, index, { x, y, z, yaw, width, depth, height, shape }) {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  const matrix = [cos * width, 0, -sin * width, 0, 0, height || 1, 0, 0, sin * depth, 0, cos * depth, 0, x, y, z, 1];
  if (shape >= GROUND) {
    // What lies flat leans with the hill.
    for (const axis of [0, 8])
      matrix[axis + 1] =
        heightAt(x + matrix[axis] / 2, z + matrix[axis + 2] / 2) -
        heightAt(x - matrix[axis] / 2, z - matrix[axis + 2] / 2);
    matrix[13] = Math.max(y, heightAt(x, z)) + (Math.abs(matrix[1]) + Math.abs(matrix[9])) / 8;
  }
  mesh.instanceMatrix.array.set(matrix, 16 * index);
}

/**
 * Each mesh has its figures in `userData.figures`.
 * @param {Figure[]} figures
 * @param {THREE.Material} [material] in place of their own colours
 */
export function batch(figures, material) {
  const group = new THREE.Group();
  for (const [kind, own] of Map.groupBy(figures, kindOf)) {
    const lies = kind === "ground" || kind === "path";
    const geometry = shapes[kind === "path" ? "ground" : kind].clone();
    for (const name of /** @type {const} */ (["paint", "accent"]))
      geometry.setAttribute(
        name,
        new THREE.InstancedBufferAttribute(
          new Uint8Array(Uint32Array.from(own, (figure) => figure[name]).buffer),
          4,
          true,
        ),
      );
    const mesh = new THREE.InstancedMesh(geometry, material ?? (lies ? flat : solid), own.length);
    for (const [index, figure] of own.entries()) pose(mesh, index, figure);
    group.add(
      Object.assign(mesh, {
        castShadow: !lies && !material,
        receiveShadow: true,
        renderOrder: kind === "ground" ? 1 : kind === "path" ? 3 : 10,
        userData: { figures: own },
      }),
    );
  }
  return group;
}
