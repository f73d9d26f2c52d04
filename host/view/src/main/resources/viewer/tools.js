// A tool for each action that the game lists. The page sends what the player points at, and shows what the game says of it.
import { choicesFor, control } from "./controls.js";
import { byId, el, icon, notify, title } from "./dom.js";
import { batch, readFigures } from "./figures.js";
import { inspect } from "./inspector.js";
import { rayThrough } from "./rig.js";
import { canvas, discard, world } from "./scene.js";
import { act, ask, on } from "./socket.js";
import { groundAlong, heightAt } from "./terrain.js";
import * as THREE from "./three/three.module.min.js";

/** @type {Record<string, string>} By an action's id, or else its gesture. */
const ICONS = {
  inspect: "M5 3l11 6-5 1.5L9 16z",
  "base:place": "M3 10l7-6.5L17 10M5 8.5V16h10V8.5M8.5 16v-4h3v4",
  "base:bulldoze": "M4 6h12M8 6V3.5h4V6M5.5 6l.8 10.5h7.4L14.5 6",
  "base:zone": "M3.5 3.5h13v13h-13zM10 3.5v13M3.5 10h13",
  "base:possess": "M10 3a7 7 0 100 14 7 7 0 000-14zM3 9.5h14M10 9.5V17",
  POINT: "M10 17s5-5 5-9A5 5 0 005 8c0 4 5 9 5 9z",
  RADIUS: "M10 3a7 7 0 100 14 7 7 0 000-14zM10 7v6M7 10h6",
  OBJECT: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4M8 8h4v4H8z",
  NONE: "M11 3L5 11h5l-1 6 6-8h-5z",
};

/** The page takes these for the player by other means. */
const UNLISTED = ["base:steer", "base:release", "base:view", "base:look_at"];

/** @type {ActionInfo} */
const INSPECT = { id: "inspect", gesture: "OBJECT", inputs: [] };

const marker = new THREE.MeshBasicMaterial({ transparent: true, opacity: 0.6, depthTest: false });

/** @type {Catalogue | undefined} */
let catalogue;
let tools = [INSPECT];
let tool = INSPECT;

/** @type {Record<string, Record<string, Value>>} What the player has set, by action. */
const options = JSON.parse(sessionStorage.getItem("options") ?? "{}");

/** @type {{ ghosts?: THREE.Object3D, ring?: THREE.Object3D }} */
const shown = {};

/** @type {[number, number] | undefined} The pixel to preview next. */
let pending;
let isPreviewing = false;

/** @param {Input} input */
const isPointed = ({ name, type }) =>
  type === "OBJECT" || (["POINT", "RADIUS"].includes(tool.gesture) && ["x", "z"].includes(name));

/** @returns {Record<string, Value>} */
function settings() {
  const own = tool.inputs.filter((input) => !isPointed(input));
  return Object.fromEntries(
    own.map((input) => [
      input.name,
      options[tool.id]?.[input.name] ?? input.byDefault ?? choicesFor(catalogue?.prefabs ?? [], input)[0]?.id,
    ]),
  );
}

/** @param {number} index */
export function choose(index) {
  tool = tools[index] ?? tool;
  sessionStorage.setItem("tool", tool.id);
  for (const [i, button] of [...byId("tools").children].entries()) button.ariaPressed = String(tools[i] === tool);
  const values = settings();
  const controls = tool.inputs
    .filter(({ name }) => name in values)
    .map((input) =>
      control(
        input,
        values[input.name],
        (value) => {
          options[tool.id] = { ...options[tool.id], [input.name]: value };
          sessionStorage.setItem("options", JSON.stringify(options));
        },
        catalogue?.prefabs,
      ),
    );
  const go =
    tool.gesture === "NONE"
      ? [el("button", { type: "button", className: "main", onclick: () => take({}) }, title(tool.id))]
      : [];
  byId("options").replaceChildren(...controls, ...go);
  byId("options").hidden = controls.length + go.length === 0;
  canvas.style.cursor = tool === INSPECT ? "" : "crosshair";
  leave();
}

/** @param {Verdict} verdict */
const refusal = ({ reason, rule }) => `${reason.charAt(0).toUpperCase()}${reason.slice(1)} (${rule})`;

/**
 * @param {Record<string, Value>} fields
 * @param {string} [action] if it is not the tool's
 */
export async function take(fields, action) {
  const verdict = await act(action ?? tool.id, action ? fields : { ...settings(), ...fields });
  if (verdict?.rule) notify(refusal(verdict), true);
}

/** @type {(left: number, top: number) => Promise<void>} Uses the tool at a pixel. */
export async function use(left, top) {
  const ray = rayThrough(left, top);
  const distance = groundAlong(ray);
  const target = tool.inputs.find(({ type }) => type === "OBJECT");
  /** @type {Details | undefined} */
  const found =
    target || tool === INSPECT
      ? await ask("pick", { ray: [...ray.origin, ...ray.direction, distance ?? 40000] })
      : undefined;
  const pointed = target && found ? { [target.name]: found.line.id } : {};
  if (tool === INSPECT) inspect(found, (id) => take({ target: id }, "base:possess"));
  else if (tool.gesture === "OBJECT" && found) await take(pointed);
  else if (["POINT", "RADIUS"].includes(tool.gesture) && distance !== undefined) {
    const { x, z } = ray.at(distance, new THREE.Vector3());
    await take({ x, z, ...pointed });
    leave();
  }
}

/** @type {(left: number, top: number) => Promise<void>} Shows what the tool would do at a pixel. One preview is asked for at a time. */
export async function hover(left, top) {
  pending = [left, top];
  if (isPreviewing || !["POINT", "RADIUS"].includes(tool.gesture) || tool.inputs.some(({ type }) => type === "OBJECT"))
    return;
  const ray = rayThrough(left, top);
  const distance = groundAlong(ray);
  if (distance === undefined) return leave();
  const { x, z } = ray.at(distance, new THREE.Vector3());
  if (tool.gesture === "RADIUS") encircle(x, z, Number(settings().radius));
  isPreviewing = true;
  /** @type {Verdict | undefined} */
  const verdict = await ask("preview", { value: { action: tool.id, with: { ...settings(), x, z } } });
  isPreviewing = false;
  if (!pending) return;
  const hint = Object.assign(byId("hint"), {
    hidden: !verdict?.rule,
    textContent: verdict?.rule ? refusal(verdict) : "",
  });
  Object.assign(hint.style, { left: `${left + 18}px`, top: `${top + 18}px` });
  if (pending[0] !== left || pending[1] !== top) await hover(...pending);
}

export function leave() {
  pending = undefined;
  discard(shown.ghosts);
  discard(shown.ring);
  byId("hint").hidden = true;
}

const chalk = new THREE.LineBasicMaterial({ color: 0xffffff, depthTest: false, transparent: true });

/** @type {(x: number, z: number, radius: number) => void} */
function encircle(x, z, radius) {
  const points = new THREE.EllipseCurve(x, z, radius, radius)
    .getPoints(64)
    .map((point) => new THREE.Vector3(point.x, heightAt(point.x, point.y), point.y));
  discard(shown.ring);
  shown.ring = new THREE.Line(new THREE.BufferGeometry().setFromPoints(points), chalk);
  world.add(shown.ring);
}

on("ghosts", (data) => {
  if (!pending) return;
  discard(shown.ghosts);
  marker.color.set(data.getInt32(0, true) ? 0xe0452e : 0xffffff);
  shown.ghosts = batch(readFigures(data, 4), marker);
  world.add(shown.ghosts);
});

on("catalogue", (given) => {
  const isSame =
    JSON.stringify([given.actions, given.prefabs]) === JSON.stringify([catalogue?.actions, catalogue?.prefabs]);
  catalogue = given;
  if (isSame) return;
  tools = [INSPECT, ...given.actions.filter(({ id }) => !UNLISTED.includes(id))];
  const buttons = tools.map(({ id, gesture }, i) =>
    el(
      "button",
      { type: "button", title: i < 9 ? `${id} (${i + 1})` : id, onclick: () => choose(i) },
      icon(ICONS[id] ?? ICONS[gesture]),
      title(id),
    ),
  );
  byId("tools").replaceChildren(...buttons);
  choose(
    Math.max(
      0,
      tools.findIndex(({ id }) => id === sessionStorage.getItem("tool")),
    ),
  );
});

byId("options").onsubmit = (event) => event.preventDefault();
