// The camera. It orbits a point on the ground, which is kept in the URL, so that a reloaded page is where it was.
import { animate, camera, focusOn, redraw } from "./scene.js";
import { act, on } from "./socket.js";
import { bounds, heightAt } from "./terrain.js";
import * as THREE from "./three/three.module.min.js";

const { clamp, degToRad } = THREE.MathUtils;
const FIELD_OF_VIEW = 32;
const SWOOP_SECONDS = 0.7;

/** Angles are in degrees, and the pitch counts downwards. */
const orbit = { x: Number.NaN, z: 0, distance: 1100, yaw: 345, pitch: 30 };

/** @type {Pose | undefined} The game's own camera, while the player has a pawn. */
let followed;

/** Where the camera was when it last changed hands, and how much of the way from there is left. */
const swoop = { from: camera.clone(), left: 0 };
let isStale = true;

function readUrl() {
  const numbers = location.hash.slice(1).split(",").map(Number);
  if (numbers.length === 5 && numbers.every(Number.isFinite))
    [orbit.x, orbit.z, orbit.distance, orbit.yaw, orbit.pitch] = numbers;
  isStale = true;
}

/** @param {Partial<typeof orbit>} by the distance is multiplied, and x and z are to the right and ahead, as shares of the view's height */
export function move({ x = 0, z = 0, distance = 1, yaw = 0, pitch = 0 }) {
  const metres = 2 * orbit.distance * Math.tan(degToRad(FIELD_OF_VIEW / 2));
  const ahead = z / Math.max(0.4, Math.sin(degToRad(orbit.pitch)));
  const [sin, cos] = [Math.sin(degToRad(orbit.yaw)), Math.cos(degToRad(orbit.yaw))];
  orbit.x = clamp(orbit.x + metres * (x * cos + ahead * sin), bounds.minX, bounds.minX + bounds.width);
  orbit.z = clamp(orbit.z + metres * (ahead * cos - x * sin), bounds.minZ, bounds.minZ + bounds.depth);
  orbit.distance = clamp(orbit.distance * distance, 25, 6500);
  orbit.yaw = (orbit.yaw + yaw) % 360;
  orbit.pitch = clamp(orbit.pitch + pitch, 8, 89);
  isStale = true;
}

/** @param {Pose | undefined} pose takes effect at once, so that the camera and its pawn are drawn as of one moment */
export function follow(pose) {
  if (!pose && !followed) return;
  if (!pose !== !followed) Object.assign(swoop, { from: camera.clone(), left: 1 });
  if (pose) Object.assign(orbit, { x: pose.x, z: pose.z, yaw: pose.yaw, distance: Math.min(orbit.distance, 300) });
  followed = pose;
  aim();
}

/** @returns {Pose} */
function orbiting() {
  const reach = orbit.distance * Math.cos(degToRad(orbit.pitch));
  const x = orbit.x - reach * Math.sin(degToRad(orbit.yaw));
  const z = orbit.z - reach * Math.cos(degToRad(orbit.yaw));
  const y = Math.max(heightAt(orbit.x, orbit.z) + orbit.distance * Math.sin(degToRad(orbit.pitch)), heightAt(x, z) + 3);
  return { x, y, z, yaw: orbit.yaw, pitch: -orbit.pitch, fieldOfView: FIELD_OF_VIEW };
}

function aim() {
  if (Number.isNaN(orbit.x)) return;
  isStale = false;
  const gap = THREE.MathUtils.smootherstep(swoop.left, 0, 1);
  const { x, y, z, yaw, pitch, fieldOfView } = followed ?? orbiting();
  camera.position.set(x, y, -z).lerp(swoop.from.position, gap);
  camera.quaternion
    .setFromEuler(new THREE.Euler(degToRad(pitch), -degToRad(yaw), 0, "YXZ"))
    .slerp(swoop.from.quaternion, gap);
  camera.fov = THREE.MathUtils.lerp(fieldOfView, swoop.from.fov, gap);
  const distance = followed ? 120 : orbit.distance;
  camera.near = followed ? 0.4 : distance / 20;
  camera.far = 3000 + 4 * distance;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
  focusOn(camera.getWorldDirection(new THREE.Vector3()).multiplyScalar(distance).add(camera.position), distance);
  redraw();
}

animate((seconds) => {
  if (!isStale && swoop.left === 0) return;
  swoop.left = Math.max(0, swoop.left - seconds / SWOOP_SECONDS);
  aim();
});

/** @type {(left: number, top: number) => THREE.Ray} From the camera through a pixel, in the game's axes. */
export function rayThrough(left, top) {
  const caster = new THREE.Raycaster();
  caster.setFromCamera(new THREE.Vector2((2 * left) / innerWidth - 1, 1 - (2 * top) / innerHeight), camera);
  return caster.ray.applyMatrix4(new THREE.Matrix4().makeScale(1, 1, -1));
}

let streams = false;
let told = "";

on("terrain", () => {
  isStale = true;
});

on("catalogue", (catalogue) => {
  const { middle } = catalogue;
  streams = catalogue.streams;
  if (Number.isNaN(orbit.x))
    Object.assign(orbit, { x: middle.x, z: middle.z, distance: clamp(middle.span * 0.55, 300, 1300) });
  isStale = true;
});

setInterval(() => {
  const hash = `#${Object.values(orbit).map(Math.round)}`;
  if (Number.isNaN(orbit.x) || hash === told) return;
  told = hash;
  history.replaceState(null, "", hash);
  if (streams) act("base:look_at", { x: orbit.x, z: orbit.z });
}, 400);

addEventListener("hashchange", readUrl);
readUrl();
