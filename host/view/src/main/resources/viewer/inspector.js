// The panel of one object: its components, the mod behind each, and why its placeholder picked it.
import { bar, byId, el, modOf, row, showPanel, title } from "./dom.js";
import { redraw, world } from "./scene.js";
import { ask } from "./socket.js";
import * as THREE from "./three/three.module.min.js";

const panel = byId("inspector");

const frame = new THREE.LineSegments(
  new THREE.EdgesGeometry(new THREE.BoxGeometry().translate(0, 0.5, 0)),
  new THREE.LineBasicMaterial({ color: 0xffffff, depthTest: false, transparent: true }),
);
world.add(Object.assign(frame, { visible: false }));

let shownId = "";
const components = el("div");

/** @param {unknown} value */
const text = (value) =>
  typeof value === "number" ? String(Number(value.toFixed(3))) : value === null ? "none" : String(value);

/** @param {[string, object]} component its id and its fields, or the elements of a buffer */
function component([id, value]) {
  const fields = Array.isArray(value) ? [["elements", value.length]] : Object.entries(value);
  const list = el(
    "dl",
    { className: "fields" },
    ...fields.flatMap(([name, field]) => [el("dt", {}, String(name)), el("dd", {}, text(field))]),
  );
  return el("div", { className: "entry" }, row(el("b", {}, title(id)), el("small", {}, modOf(id))), list);
}

/** @type {(variation: Variation, winner?: string) => HTMLElement} */
function candidate({ prefab, name, unmet, weights, chance }, winner) {
  const odds = unmet ? el("span") : el("span", {}, `${(100 * chance).toFixed(1)}% `, bar(chance));
  const steps = weights.map(({ weight, mod }) => (mod ? `${weight} from ${mod}` : weight)).join(", then ");
  const note =
    unmet ?? (weights.length > 1 || weights[0].mod !== "base" ? `weight ${steps}` : `weight ${weights[0].weight}`);
  return row(
    el("span", { className: prefab === winner ? "won" : "", title: prefab }, `${name} `, el("small", {}, note)),
    odds,
  );
}

/** @param {SiteFacts} why */
function draws({ theme, picks, result }) {
  const lists = picks.flatMap(({ placeholder, candidates, winner }) => {
    const ruledOut = candidates.filter(({ unmet }) => unmet);
    return [
      el("p", { className: "faint" }, `Drawn from ${placeholder}${theme && `, under ${theme}`}`),
      ...candidates.filter(({ unmet }) => !unmet).map((each) => candidate(each, winner)),
      ...(ruledOut.length
        ? [
            el(
              "details",
              {},
              el("summary", { className: "faint" }, `${ruledOut.length} not eligible`),
              ...ruledOut.map((each) => candidate(each)),
            ),
          ]
        : []),
    ];
  });
  const isStill = picks.at(-1)?.winner === result;
  return [
    el("h3", {}, "Why it was picked"),
    ...lists,
    ...(isStill
      ? []
      : [
          el(
            "p",
            {},
            "These are today's odds, which would pick another: they have changed since, or a mod or reseeding put this one here.",
          ),
        ]),
  ];
}

/** @param {Details} details */
function refresh({ line, box }) {
  components.replaceChildren(...Object.entries(line.components).map(component));
  frame.position.set(box.x, box.y, box.z);
  frame.rotation.y = THREE.MathUtils.degToRad(box.yaw);
  frame.scale.set(box.width + 0.5, box.height + 0.3, box.depth + 0.5);
  frame.visible = Boolean(line.position);
  redraw();
}

/** @type {(details: Details | undefined, possess: (id: string) => void) => void} */
export function inspect(details, possess) {
  showPanel(details ? "inspector" : null);
  if (!details) return;
  const { name, line, why, isPawn } = details;
  shownId = line.id;
  panel.replaceChildren(
    row(
      el("h2", {}, name),
      isPawn ? el("button", { type: "button", className: "main", onclick: () => possess(line.id) }, "Possess") : "",
    ),
    el("p", { className: "faint" }, `${line.prefab} · ${line.id}`),
    ...(why ? draws(why) : []),
    el("h3", {}, "Components"),
    components,
  );
  refresh(details);
}

setInterval(async () => {
  if (frame.visible && panel.hidden) redraw();
  frame.visible &&= !panel.hidden;
  if (panel.hidden || document.hidden) return;
  /** @type {Details | undefined} */
  const details = await ask("inspect", { id: shownId });
  if (details?.line.id === shownId) refresh(details);
  else if (!details && !panel.hidden) showPanel(null);
}, 500);
