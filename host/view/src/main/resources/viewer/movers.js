// What moves. Each glides from where it is drawn to where the game last had it, as does the camera that follows a pawn.
import { batch, FIGURE_BYTES, pose, readFigure } from "./figures.js";
import { follow } from "./rig.js";
import { animate, canvas, discard, redraw, world } from "./scene.js";
import { on, tell } from "./socket.js";
import * as THREE from "./three/three.module.min.js";

/** @typedef {import("./figures.js").Figure} Figure */
/** @typedef {{ x: number, y: number, z: number, yaw: number }} Place */

/** From further than this, it jumps. */
const LONGEST_GLIDE = 60;

/** A page that gets its pictures more seldom than this, in milliseconds, would draw only the start of each glide. */
const LONGEST_WAIT = 500;

/** @type {Map<number, Figure & { from: Place, to: Place }>} */
let movers = new Map();

/** @type {DataView | undefined} */
let packet;

/** @type {THREE.Group | undefined} */
let shown;

/** @type {{ now: Pose, from: Pose, to: Pose } | undefined} */
let eye;
let arrived = 0;
let period = 60;
let isGliding = false;

on("movers", (data) => {
  packet = data;
});

/** @type {(from: Place, to: Place) => boolean} */
const glides = (from, to) =>
  performance.now() - arrived < LONGEST_WAIT && Math.hypot(from.x - to.x, from.z - to.z) < LONGEST_GLIDE;

on("picture", (picture) => {
  // A hidden tab has no frames, and so is sent nothing more.
  requestAnimationFrame(() => tell("ack"));
  if (movers.size === 0 && !packet?.byteLength && !eye && !picture.camera) return;
  const before = movers;
  movers = new Map();
  for (let at = 0; packet && at < packet.byteLength; at += 4 + FIGURE_BYTES) {
    const number = packet.getInt32(at, true);
    const to = readFigure(packet, at + 4);
    const old = before.get(number);
    const from = old && glides(old, to) ? { x: old.x, y: old.y, z: old.z, yaw: old.yaw } : to;
    movers.set(number, { ...to, from, to });
  }
  const own = movers.get(picture.pawn);
  const isInside =
    own && picture.camera && Math.hypot(own.x - picture.camera.x, own.z - picture.camera.z) < own.depth / 2 + 0.5;
  discard(shown);
  shown = batch([...movers.values()].filter((mover) => !isInside || mover !== own));
  world.add(shown);
  canvas.dataset.movers = String(movers.size);

  const to = picture.camera;
  eye = to && { now: { ...to }, from: eye && glides(eye.now, to) ? eye.now : to, to };
  if (!eye) follow(undefined);
  period += (Math.min(250, performance.now() - arrived) - period) / 4;
  arrived = performance.now();
  isGliding = true;
});

/** @type {(now: Place, from: Place, to: Place, share: number, fullTurn: number) => void} */
function glide(now, from, to, share, fullTurn) {
  for (const axis of /** @type {const} */ (["x", "y", "z"]))
    now[axis] = THREE.MathUtils.lerp(from[axis], to[axis], share);
  const turn = to.yaw - from.yaw;
  now.yaw = from.yaw + share * (turn - fullTurn * Math.round(turn / fullTurn));
}

animate(() => {
  if (!isGliding) return;
  const share = Math.min(1, (performance.now() - arrived) / period);
  isGliding = share < 1;
  for (const mesh of /** @type {THREE.InstancedMesh[]} */ (shown?.children ?? [])) {
    for (const [index, mover] of mesh.userData.figures.entries()) {
      glide(mover, mover.from, mover.to, share, 2 * Math.PI);
      pose(mesh, index, mover);
    }
    mesh.instanceMatrix.needsUpdate = true;
    mesh.frustumCulled = false;
  }
  if (eye) {
    glide(eye.now, eye.from, eye.to, share, 360);
    eye.now.pitch = THREE.MathUtils.lerp(eye.from.pitch, eye.to.pitch, share);
    follow(eye.now);
  }
  redraw();
});
