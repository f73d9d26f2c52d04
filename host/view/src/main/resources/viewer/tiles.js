// Tells the game which squares of the map are in view, and holds what stands in them.
import { batch, readFigures } from "./figures.js";
import { camera, canvas, discard, world } from "./scene.js";
import { on, tell } from "./socket.js";
import { bounds } from "./terrain.js";
import * as THREE from "./three/three.module.min.js";

/** The distances at which each coarser level of detail starts. */
const LEVELS = [700, 2300, 4200];
const MOST_TILES_AWAY = 15;

/** What else the game is to show. */
export const wishes = { overlay: "", sketches: false };

/** @type {Map<string, THREE.Object3D>} */
const tiles = new Map();
let metres = 0;
let told = "";

function inView() {
  const frustum = new THREE.Frustum().setFromProjectionMatrix(
    camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse),
  );
  /** @type {(min: number, size: number, eye: number) => number[]} */
  const span = (min, size, eye) =>
    Array.from({ length: 2 * MOST_TILES_AWAY + 1 }, (_, i) => Math.floor(eye / metres) - MOST_TILES_AWAY + i).filter(
      (i) => (i + 1) * metres > min && i * metres < min + size,
    );
  return span(bounds.minX, bounds.width, camera.position.x).flatMap((x) =>
    span(bounds.minZ, bounds.depth, -camera.position.z).flatMap((z) => {
      const box = new THREE.Box3(
        new THREE.Vector3(x * metres, 0, -(z + 1) * metres),
        new THREE.Vector3((x + 1) * metres, 0, -z * metres),
      );
      const distance = box.distanceToPoint(camera.position);
      box.expandByScalar(metres / 4).max.y += bounds.top;
      return frustum.intersectsBox(box) || distance < metres / 2
        ? [x, z, LEVELS.filter((start) => distance > start).length]
        : [];
    }),
  );
}

setInterval(() => {
  if (metres === 0) return;
  const [x, z] = [camera.position.x, -camera.position.z].map((at) => Math.round(at / metres) * metres);
  const view = { tiles: inView(), x, z, ...wishes };
  if (JSON.stringify(view) !== told) tell("view", view);
  told = JSON.stringify(view);
}, 100);

on("catalogue", (catalogue) => {
  metres = catalogue.tileMetres;
  told = "";
});

on("tile", (data) => {
  const key = `${data.getInt32(0, true)},${data.getInt32(4, true)}`;
  const figures = readFigures(data, 8);
  const group = Object.assign(batch(figures), { userData: { count: figures.length } });
  discard(tiles.get(key));
  tiles.set(key, group);
  world.add(group);
});

on("tiles", (kept) => {
  for (const key of new Set(tiles.keys()).difference(new Set(kept))) {
    discard(tiles.get(key));
    tiles.delete(key);
  }
  canvas.dataset.figures = String([...tiles.values()].reduce((sum, tile) => sum + tile.userData.count, 0));
});
