// The solids, each in a box from -0.5 to 0.5 across and from 0 to 1 up, facing +z. A vertex's part says which colour it takes.
import * as THREE from "./three/three.module.min.js";

const [COLOR, ACCENT, DARK, SKIN] = [0, 1, 2, 3];

/** @param {...[THREE.BufferGeometry, number]} parts */
function join(...parts) {
  const positions = parts.map(([shape]) => [...(shape.index ? shape.toNonIndexed() : shape).attributes.position.array]);
  const geometry = new THREE.BufferGeometry()
    .setAttribute("position", new THREE.Float32BufferAttribute(positions.flat(), 3))
    .setAttribute(
      "part",
      new THREE.Float32BufferAttribute(
        parts.flatMap(([, part], i) => Array(positions[i].length / 3).fill(part)),
        1,
      ),
    );
  geometry.computeVertexNormals();
  return geometry;
}

/** @type {(width: number, bottom: number, top: number, depth: number, z?: number) => THREE.BufferGeometry} */
const box = (width, bottom, top, depth, z = 0) =>
  new THREE.BoxGeometry(width, top - bottom, depth).translate(0, (top + bottom) / 2, z);

/** @type {(bottom: number, top: number, width?: number) => THREE.BufferGeometry} */
const ball = (bottom, top, width = 1) =>
  new THREE.IcosahedronGeometry(0.58)
    .rotateZ(0.4)
    .scale(width, top - bottom, width)
    .translate(0, (top + bottom) / 2, 0);

/** @type {(radius: number, bottom: number, top: number) => THREE.BufferGeometry} */
const cone = (radius, bottom, top) =>
  new THREE.ConeGeometry(radius, top - bottom, 5, 1, true).translate(0, (top + bottom) / 2, 0);

/**
 * A box whose top is narrowed, down to a ridge if the depth's share is 0.
 * @type {(shape: THREE.BufferGeometry, width: number, depth: number) => THREE.BufferGeometry}
 */
function taper(shape, width, depth) {
  shape.computeBoundingBox();
  const middle = /** @type {THREE.Box3} */ (shape.boundingBox).getCenter(new THREE.Vector3());
  const { position } = shape.attributes;
  for (let i = 0; i < position.count; i++) {
    if (position.getY(i) > middle.y)
      position.setXYZ(i, position.getX(i) * width, position.getY(i), middle.z + (position.getZ(i) - middle.z) * depth);
  }
  return shape;
}

/** It reaches below the ground, which is drawn more coarsely than it is. */
const trunk = () => cone(0.09, -0.2, 0.75);
const walls = () => box(1, -0.3, 0.64, 1);
const slope = (/** @type {number} */ side) =>
  box(1.07, -0.02, 0.02, 0.56)
    .applyMatrix4(new THREE.Matrix4().makeShear(0, 0, 0, 0, 0, -0.72 * side))
    .translate(0, 0.8, 0.28 * side);
const wheels = (/** @type {number} */ z) => box(1.02, 0, 0.3, 0.15, z);

export const shapes = {
  broadleaf: join([ball(0.3, 1), COLOR], [trunk(), ACCENT]),
  conifer: join([cone(0.56, 0.14, 0.72), COLOR], [cone(0.38, 0.5, 1), COLOR], [trunk(), ACCENT]),
  round: join([ball(-0.35, 1), COLOR]),
  cone: join([cone(0.56, 0, 1), COLOR]),
  box: join([box(1, 0, 1, 1), COLOR]),
  block: join(
    [box(1, -0.2, 0.98, 1), ACCENT],
    [box(1.02, 0.98, 1, 1.02), COLOR],
    [box(0.25, 1, 1.07, 0.2, -0.15), COLOR],
  ),
  gable: join(
    [walls(), ACCENT],
    [taper(box(1, 0.64, 1, 1), 1, 0), ACCENT],
    [slope(1), COLOR],
    [slope(-1), COLOR],
    [box(0.07, 0.8, 1.08, 0.08, -0.14).translate(0.26, 0, 0), COLOR],
  ),
  hip: join([walls(), ACCENT], [taper(box(1.08, 0.62, 1, 1.1), 0.4, 0), COLOR]),
  car: join(
    [box(1, 0.16, 0.6, 1), COLOR],
    [taper(box(0.92, 0.6, 0.96, 0.58, -0.07), 0.88, 0.7), DARK],
    [box(0.82, 0.96, 1, 0.41, -0.07), COLOR],
    [wheels(0.3), DARK],
    [wheels(-0.3), DARK],
  ),
  lorry: join(
    [box(1, 0.14, 1, 0.99), COLOR],
    [box(1.01, 0.56, 0.84, 0.14, 0.43), DARK],
    [wheels(0.32), DARK],
    [wheels(-0.28), DARK],
  ),
  walker: join(
    [box(0.6, 0, 0.46, 0.5), ACCENT],
    [taper(box(0.9, 0.46, 0.83, 0.6), 0.85, 0.85), COLOR],
    [ball(0.84, 1, 0.5), SKIN],
  ),
  ground: join([new THREE.PlaneGeometry().rotateX(-Math.PI / 2), COLOR]),
};
