// Roads, water and areas, draped over the ground. All edges go under all surfaces, so that roads meet and rivers flow into lakes without a seam.
import { FIGURE_BYTES, ROAD, readFigure, STRIP, WATER } from "./figures.js";
import { lawn, paving, water } from "./materials.js";
import { discard, world } from "./scene.js";
import { on } from "./socket.js";
import { bounds, heightAt, sheet } from "./terrain.js";
import * as THREE from "./three/three.module.min.js";

/** @typedef {import("./figures.js").Figure & { nodes: THREE.Vector2[] }} Outline */

const STEP_METRES = 8;
const MOST_STEPS = 1000;
const ROUNDNESS = 12;

/** Triangles that are drawn in the order in which they are added. */
class Layer {
  /** @type {number[]} */
  positions = [];
  /** @type {number[]} */
  paints = [];
  color = new THREE.Color();

  /** @param {...THREE.Vector2} corners of a convex shape */
  fill(...corners) {
    for (let i = 2; i < corners.length; i++) {
      for (const corner of [corners[0], corners[i - 1], corners[i]]) {
        const x = THREE.MathUtils.clamp(corner.x, bounds.minX, bounds.minX + bounds.width);
        const z = THREE.MathUtils.clamp(corner.y, bounds.minZ, bounds.minZ + bounds.depth);
        const ground = heightAt(x, z);
        this.positions.push(x, ground + Math.min(0.7, Math.abs(ground) / 8), z);
        this.paints.push(this.color.r, this.color.g, this.color.b);
      }
    }
  }

  /**
   * @param {THREE.Vector2[]} line
   * @param {number} width
   */
  stroke(line, width, isDashed = false) {
    for (const [i, to] of line.entries()) {
      if (!isDashed)
        this.fill(
          ...Array.from({ length: ROUNDNESS }, (_, k) =>
            new THREE.Vector2(width / 2, 0).rotateAround({ x: 0, y: 0 }, (2 * Math.PI * k) / ROUNDNESS).add(to),
          ),
        );
      if (i === 0) continue;
      const from = line[i - 1];
      const side = new THREE.Vector2(to.y - from.y, from.x - to.x).setLength(width / 2);
      const steps = Math.min(MOST_STEPS, Math.ceil(from.distanceTo(to) / STEP_METRES));
      for (let step = 0; step < steps; step++) {
        const [a, b] = [step, step + (isDashed ? 0.45 : 1)].map((along) => from.clone().lerp(to, along / steps));
        this.fill(a.clone().add(side), b.clone().add(side), b.sub(side), a.sub(side));
      }
    }
  }

  /** @type {(outline: Outline, color: number, margin: number) => void} */
  paint({ nodes, traits, width }, color, margin) {
    this.color.set(color & 0xffffff);
    if (traits & STRIP) this.stroke(nodes, width + 2 * margin);
    else if (margin > 0) this.stroke([...nodes, nodes[0]], 2 * margin);
    else
      for (const corners of THREE.ShapeUtils.triangulateShape([...nodes], []))
        this.fill(...corners.map((i) => nodes[i]));
  }
}

/** @type {(outlines: Outline[], margin: number, material: THREE.Material, renderOrder: number) => THREE.Mesh} */
function draw(outlines, margin, material, renderOrder) {
  const layer = new Layer();
  for (const outline of outlines) layer.paint(outline, outline.accent, margin);
  for (const outline of outlines) layer.paint(outline, outline.paint, 0);
  layer.color.set(0xe9e6da);
  for (const { nodes } of outlines.filter(({ shape, traits, width }) => shape === ROAD && traits & STRIP && width > 9))
    layer.stroke(nodes, 0.3, true);
  return Object.assign(sheet(layer.positions, layer.paints, material), { renderOrder });
}

/** @type {THREE.Object3D | undefined} */
let shown;

on("outlines", (data) => {
  /** @type {Outline[]} */
  const all = [];
  for (let at = 0; at < data.byteLength; ) {
    const first = at + FIGURE_BYTES + 4;
    const nodes = Array.from(
      { length: data.getInt32(first - 4, true) },
      (_, i) => new THREE.Vector2(data.getFloat32(first + 8 * i, true), data.getFloat32(first + 8 * i + 4, true)),
    );
    if (nodes.length > 1) all.push({ ...readFigure(data, at), nodes });
    at = first + 8 * nodes.length;
  }
  discard(shown);
  shown = new THREE.Group().add(
    draw(
      all.filter(({ shape }) => shape !== WATER && shape !== ROAD),
      0.5,
      lawn,
      2,
    ),
    draw(
      all.filter(({ shape }) => shape === WATER),
      2.5,
      water,
      4,
    ),
    draw(
      all.filter(({ shape }) => shape === ROAD),
      1.6,
      paving,
      5,
    ),
  );
  world.add(shown);
});
