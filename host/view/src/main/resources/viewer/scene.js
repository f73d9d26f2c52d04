// The renderer, the sun, and the loop that draws when something has changed.
import { byId } from "./dom.js";
import * as THREE from "./three/three.module.min.js";

export const canvas = /** @type {HTMLCanvasElement} */ (byId("view"));
export const camera = new THREE.PerspectiveCamera();

/** In the game's axes, whose z runs the other way from three.js's. */
export const world = new THREE.Group();
world.scale.z = -1;

const renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
renderer.shadowMap.enabled = true;

const sun = new THREE.DirectionalLight(0xfff0d8, 2.4);
sun.castShadow = true;
sun.shadow.mapSize.setScalar(innerWidth * devicePixelRatio < 700 ? 1024 : 4096);
sun.shadow.radius = 2;
const TO_SUN = new THREE.Vector3(-0.6, 0.68, 0.46).normalize();

const fog = new THREE.Fog(0xdfeaee);
const scene = new THREE.Scene().add(world, sun, sun.target, new THREE.HemisphereLight(0xd6e6ff, 0xf0dfc0, 1.6));
scene.fog = fog;

/**
 * Fits the shadows and the haze to what is being looked at.
 * @param {THREE.Vector3} focus in three.js's axes
 * @param {number} distance from the camera
 */
export function focusOn(focus, distance) {
  // In steps, and on whole texels, so that shadows do not crawl as the camera moves.
  const reach = 1.4 ** Math.ceil(Math.log(Math.max(260, distance * 1.25)) / Math.log(1.4));
  const texel = (2 * reach) / sun.shadow.mapSize.x;
  const axes = new THREE.Quaternion().setFromRotationMatrix(
    new THREE.Matrix4().lookAt(TO_SUN, new THREE.Vector3(), camera.up),
  );
  sun.target.position
    .copy(focus)
    .applyQuaternion(axes.clone().invert())
    .divideScalar(texel)
    .round()
    .multiplyScalar(texel)
    .applyQuaternion(axes);
  sun.position.copy(sun.target.position).addScaledVector(TO_SUN, reach + 1500);
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 2 * reach + 3000 });
  sun.shadow.camera.updateProjectionMatrix();
  sun.shadow.bias = (-2.5 * texel) / sun.shadow.camera.far;
  fog.near = 250 + distance * 0.9;
  fog.far = 3000 + distance * 4;
}

let isStale = true;

export function redraw() {
  isStale = true;
}

/** @type {((seconds: number) => void)[]} */
const animations = [];

/** @param {(seconds: number) => void} step is called before each frame, with the time since the last */
export const animate = (step) => animations.push(step);

function resize() {
  renderer.setPixelRatio(Math.min(2, devicePixelRatio));
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  redraw();
}

export function start() {
  addEventListener("resize", resize);
  resize();
  const gl = /** @type {WebGL2RenderingContext} */ (renderer.getContext());
  /** @type {WebGLSync | null} */
  let drawing = null;
  let last = performance.now();
  renderer.setAnimationLoop((now) => {
    for (const step of animations) step(Math.min(0.25, Math.max(0, now - last) / 1000));
    last = now;
    // A slow graphics card gets fewer frames, and the controls stay quick.
    if (!isStale || (drawing && gl.getSyncParameter(drawing, gl.SYNC_STATUS) !== gl.SIGNALED)) return;
    isStale = false;
    renderer.render(scene, camera);
    gl.deleteSync(drawing);
    drawing = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    canvas.dataset.triangles = String(renderer.info.render.triangles);
  });
}

/** @param {THREE.Object3D | undefined} object is taken out of the scene, and its buffers freed */
export function discard(object) {
  object?.removeFromParent().traverse((part) => {
    if (part instanceof THREE.Mesh || part instanceof THREE.Line) part.geometry.dispose();
    if (part instanceof THREE.InstancedMesh) part.dispose();
  });
  redraw();
}
