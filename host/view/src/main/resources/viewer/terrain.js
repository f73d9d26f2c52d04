// The ground, as a slab with earth sides.
import { land } from "./materials.js";
import { discard, world } from "./scene.js";
import { on } from "./socket.js";
import * as THREE from "./three/three.module.min.js";

/** From meadow, through upland pasture and scree, to bare rock: one for each 200 m. */
const BANDS = [0xa3c172, 0x93ad6a, 0x9aa478, 0xa9a697, 0xc6c6c3, 0xe8eaec].map((hex) => new THREE.Color(hex));
const EARTH = new THREE.Color(0x8a6f55);

export const bounds = { minX: 0, minZ: 0, width: 0, depth: 0, top: 0 };
let [columns, rows] = [1, 1];
let heights = new Float32Array(4);

/** @type {THREE.Object3D | undefined} */
let slab;

/** @type {(x: number, z: number) => number} As it is drawn. */
export function heightAt(x, z) {
  const across = THREE.MathUtils.clamp(((x - bounds.minX) / bounds.width) * columns || 0, 0, columns - 1e-3);
  const up = THREE.MathUtils.clamp(((z - bounds.minZ) / bounds.depth) * rows || 0, 0, rows - 1e-3);
  const i = Math.floor(up) * (columns + 1) + Math.floor(across);
  const [u, v] = [across % 1, up % 1];
  const [right, above] = [heights[i + 1], heights[i + columns + 1]];
  if (u + v < 1) return heights[i] * (1 - u - v) + right * u + above * v;
  return heights[i + columns + 2] * (u + v - 1) + right * (1 - v) + above * (1 - u);
}

/** @param {THREE.Ray} ray in the game's axes. Returns how far along it the ground is, or undefined. */
export function groundAlong(ray) {
  const point = new THREE.Vector3();
  let distance = 0;
  for (let step = 0; step < 2000 && distance < 40000; step++) {
    const clearance = ray.at(distance, point).y - heightAt(point.x, point.z);
    if (clearance < 0.02) return distance;
    distance += clearance / 2;
  }
  return undefined;
}

/**
 * Triangles whose corners each have a colour.
 * @param {number[]} positions
 * @param {number[]} paints
 * @param {THREE.Material} material
 */
export function sheet(positions, paints, material) {
  const geometry = new THREE.BufferGeometry()
    .setAttribute("position", new THREE.Float32BufferAttribute(positions, 3))
    // The light needs none, since faces are flat, but shadows do.
    .setAttribute(
      "normal",
      new THREE.Float32BufferAttribute(
        positions.map((_, i) => Number(i % 3 === 1)),
        3,
      ),
    )
    .setAttribute("paint", new THREE.Float32BufferAttribute(paints, 3));
  return Object.assign(new THREE.Mesh(geometry, material), { receiveShadow: true });
}

/** @param {number} i */
const pointOf = (i) => [
  bounds.minX + ((i % (columns + 1)) * bounds.width) / columns,
  heights[i],
  bounds.minZ + (Math.floor(i / (columns + 1)) * bounds.depth) / rows,
];

function surface() {
  const points = Array.from(heights, (_, i) => pointOf(i));
  const paints = points.flatMap(([x, y, z]) => {
    const band = THREE.MathUtils.clamp(y / 200, 0, BANDS.length - 1.001);
    const mottle =
      1 + 0.035 * Math.sin(x / 47 + 2 * Math.sin(z / 83)) + 0.035 * Math.sin(z / 59 + 2 * Math.sin(x / 131));
    return BANDS[Math.floor(band)]
      .clone()
      .lerp(BANDS[Math.floor(band) + 1], band % 1)
      .multiplyScalar(mottle)
      .toArray();
  });
  const mesh = sheet(points.flat(), paints, land);
  const corners = points.map((_, i) => i).filter((i) => i % (columns + 1) < columns && i < rows * (columns + 1));
  mesh.geometry.setIndex(corners.flatMap((i) => [i, i + columns + 1, i + 1, i + 1, i + columns + 1, i + columns + 2]));
  return mesh;
}

function sides() {
  const bottom = heights.reduce((a, b) => Math.min(a, b)) - 45;
  const edges = [
    [0, 1, columns],
    [rows * (columns + 1), 1, columns],
    [0, columns + 1, rows],
    [columns, columns + 1, rows],
  ];
  const positions = edges.flatMap(([first, step, count]) =>
    Array.from({ length: count }).flatMap((_, i) => {
      const [a, b] = [pointOf(first + i * step), pointOf(first + (i + 1) * step)];
      return [a, b, a.with(1, bottom), b, b.with(1, bottom), a.with(1, bottom)].flat();
    }),
  );
  return sheet(
    positions,
    positions.map((_, i) => EARTH.toArray()[i % 3]),
    land,
  );
}

on("terrain", (data) => {
  [columns, rows] = [data.getInt32(0, true), data.getInt32(4, true)];
  [bounds.minX, bounds.minZ, bounds.width, bounds.depth] = new Float32Array(data.buffer, data.byteOffset + 8, 4);
  heights = new Float32Array(data.buffer, data.byteOffset + 24);
  bounds.top = heights.reduce((a, b) => Math.max(a, b));
  discard(slab);
  slab = new THREE.Group().add(surface(), sides());
  world.add(slab);
});
