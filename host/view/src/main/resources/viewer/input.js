// The mouse and the keyboard. Keys go by their place on the keyboard, so W A S D work in any layout.
import { byId, showPanel } from "./dom.js";
import { isDriving, look, nextShot, release, steer } from "./driving.js";
import { togglePanel, togglePause } from "./hud.js";
import { move } from "./rig.js";
import { canvas } from "./scene.js";
import { tell } from "./socket.js";
import { choose, hover, leave, use } from "./tools.js";

/** A press that moves fewer pixels than this is a click. */
const SLOP = 5;
const MILLIS = 16;

/** @type {Set<string>} */
const held = new Set();

/** @type {{ moved: number, orbits: boolean } | undefined} */
let drag;

canvas.onpointerdown = (event) => {
  canvas.setPointerCapture(event.pointerId);
  drag = { moved: 0, orbits: event.button !== 0 || event.shiftKey };
};

canvas.onpointermove = ({ clientX, clientY, movementX, movementY }) => {
  byId("crosshair").hidden = true;
  if (!drag) return hover(clientX, clientY);
  drag.moved += Math.hypot(movementX, movementY);
  if (drag.moved < SLOP) return;
  if (isDriving()) look(movementX / 4, -movementY / 4);
  else if (drag.orbits) move({ yaw: movementX / 4, pitch: movementY / 4 });
  else move({ x: -movementX / innerHeight, z: movementY / innerHeight });
};

canvas.onpointerup = ({ clientX, clientY }) => {
  if (drag && drag.moved < SLOP && !drag.orbits && !isDriving()) use(clientX, clientY);
  drag = undefined;
};

canvas.onpointerleave = leave;
canvas.oncontextmenu = (event) => event.preventDefault();
canvas.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    move({ distance: 1.0012 ** event.deltaY });
  },
  { passive: false },
);

function putAway() {
  if (isDriving()) release();
  showPanel(null);
  choose(0);
  canvas.focus();
}

/** @type {Record<string, () => unknown>} */
const COMMANDS = {
  Escape: putAway,
  Space: () => isDriving() || togglePause(),
  Enter: () => isDriving() || use(innerWidth / 2, innerHeight / 2),
  KeyV: () => isDriving() && nextShot(),
  KeyM: () => togglePanel("mods"),
  KeyH: () => togglePanel("help"),
  ...Object.fromEntries(Array.from({ length: 9 }, (_, i) => [`Digit${i + 1}`, () => choose(i)])),
};

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (event.key !== "s") return;
    event.preventDefault();
    return tell("save");
  }
  // A control keeps the keys that work it.
  const keeps = ["Space", "Enter"].includes(event.code) ? "input, select, button, summary" : "input, select";
  if (event.code !== "Escape" && event.target instanceof Element && event.target.matches(keeps)) return;
  if (!event.repeat) COMMANDS[event.code]?.();
  held.add(event.code);
});

addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());

// After a click, the keys are the city's again. One who tabs to a button keeps it.
addEventListener(
  "click",
  ({ detail, target }) => detail > 0 && target instanceof Element && target.closest("button") && canvas.focus(),
);

/** @type {(more: string[], less: string[]) => number} */
const axis = (more, less) => Number(more.some((code) => held.has(code))) - Number(less.some((code) => held.has(code)));

let last = performance.now();

setInterval(() => {
  const seconds = Math.min(0.1, (performance.now() - last) / 1000);
  last = performance.now();
  const forward = axis(["KeyW", "ArrowUp"], ["KeyS", "ArrowDown"]);
  const right = axis(["KeyD", "ArrowRight"], ["KeyA", "ArrowLeft"]);
  const turn = axis(["KeyE"], ["KeyQ"]);
  const tilt = axis(["KeyR"], ["KeyF"]);
  const zoom = axis(["Minus", "NumpadSubtract"], ["Equal", "NumpadAdd"]);
  if (isDriving())
    return steer(
      { forward, right, turn, hurries: held.has("ShiftLeft") || held.has("ShiftRight"), brakes: held.has("Space") },
      seconds,
    );
  if (!(forward || right || turn || tilt || zoom)) return;
  move({
    x: right * seconds,
    z: forward * seconds,
    yaw: 80 * turn * seconds,
    pitch: 50 * tilt * seconds,
    distance: 4 ** (zoom * seconds),
  });
  byId("crosshair").hidden = false;
  hover(innerWidth / 2, innerHeight / 2);
}, MILLIS);
