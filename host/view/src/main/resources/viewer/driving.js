// While the player has a pawn, their keys go to the game as steering.
import { byId, showPanel } from "./dom.js";
import { act, on } from "./socket.js";
import * as THREE from "./three/three.module.min.js";

/** As in MoveIntent. */
const [HURRY, BRAKE] = [1, 2];
const TURN_RATE = 130;

/** @type {Picture | undefined} The last one, while there is a pawn. */
let seat;

/** @type {string[]} */
let shots = [];
const aim = { yaw: 0, pitch: 0 };
let told = "";

export const isDriving = () => seat !== undefined;
export const release = () => act("base:release");
export const nextShot = () => act("base:view", { shot: shots[(shots.indexOf(seat?.shot ?? "") + 1) % shots.length] });

/** @type {(yaw: number, pitch: number) => void} */
export function look(yaw, pitch) {
  aim.yaw = THREE.MathUtils.euclideanModulo(aim.yaw + yaw + 180, 360) - 180;
  aim.pitch = THREE.MathUtils.clamp(aim.pitch + pitch, -90, 90);
}

/**
 * On foot the keys for the sides turn, and those for orbiting step aside.
 * @param {{ forward: number, right: number, turn: number, hurries: boolean, brakes: boolean }} keys
 * @param {number} seconds
 */
export function steer({ forward, right, turn, hurries, brakes }, seconds) {
  if (!seat) return;
  look((seat.walks ? right : turn) * TURN_RATE * seconds, 0);
  const steering = {
    forward,
    right: seat.walks ? turn : right,
    yaw: Math.round(aim.yaw),
    pitch: Math.round(aim.pitch),
    buttons: (hurries ? HURRY : 0) | (brakes ? BRAKE : 0),
  };
  if (JSON.stringify(steering) !== told) act("base:steer", steering);
  told = JSON.stringify(steering);
}

on("catalogue", ({ prefabs }) => {
  shots = prefabs.filter(({ tags }) => tags.includes("shot")).map(({ id }) => id);
});

on("picture", (picture) => {
  if (picture.camera && picture.pawn !== seat?.pawn) {
    Object.assign(aim, { yaw: 0, pitch: 0 });
    look(picture.walks ? picture.heading : 0, 0);
    told = "";
    showPanel(null);
    byId("view").focus();
  }
  seat = picture.camera ? picture : undefined;
  byId("driving").hidden = !seat;
  byId("tools").hidden = Boolean(seat);
});

byId("shot").onclick = nextShot;
byId("release").onclick = release;
