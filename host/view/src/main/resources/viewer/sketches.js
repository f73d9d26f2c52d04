// The lines and labels that systems draw.
import { byId, el } from "./dom.js";
import { animate, camera, discard, world } from "./scene.js";
import { on } from "./socket.js";
import * as THREE from "./three/three.module.min.js";

const MOST_LABELS = 200;
const ink = new THREE.LineBasicMaterial({ vertexColors: true, depthTest: false, transparent: true });

/** @type {THREE.Object3D | undefined} */
let lines;

/** @type {{ mark: Mark, element: HTMLElement }[]} */
let labels = [];

on("picture", ({ marks }) => {
  if (!lines && marks.length === 0) return;
  const strokes = marks.filter(({ text }) => !text);
  const geometry = new THREE.BufferGeometry()
    .setAttribute(
      "position",
      new THREE.Float32BufferAttribute(
        strokes.flatMap(({ x, y, z, toX, toY, toZ }) => [x, y, z, toX, toY, toZ]),
        3,
      ),
    )
    .setAttribute(
      "color",
      new THREE.Float32BufferAttribute(
        strokes.flatMap(({ color }) => [...new THREE.Color(color), ...new THREE.Color(color)]),
        3,
      ),
    );
  discard(lines);
  lines = marks.length ? new THREE.LineSegments(geometry, ink) : undefined;
  if (lines) world.add(lines);
  labels = marks
    .filter((mark) => mark.text && onScreen(mark))
    .slice(0, MOST_LABELS)
    .map((mark) => ({ mark, element: el("span", { hidden: true }, mark.text) }));
  byId("labels").replaceChildren(...labels.map(({ element }) => element));
});

/** @param {Mark} mark */
function onScreen({ x, y, z }) {
  const point = new THREE.Vector3(x, y, -z).project(camera);
  return [...point].every((axis) => Math.abs(axis) < 1) ? point : undefined;
}

animate(() => {
  for (const { mark, element } of labels) {
    const point = onScreen(mark);
    element.hidden = !point;
    if (point) Object.assign(element.style, { left: `${50 + 50 * point.x}%`, top: `${50 - 50 * point.y}%` });
  }
});
