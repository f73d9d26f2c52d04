// Every surface is lit alike. What differs is a few lines of shader that choose its colour, after which the season and the overlay have their say.
import { redraw } from "./scene.js";
import * as THREE from "./three/three.module.min.js";

/** The colour that leaves lean to and how far, the same for grass, and the snow. */
const SEASONS = {
  SPRING: [0.42, 0.62, 0.13, 0.35, 0.33, 0.55, 0.15, 0.25, 0],
  SUMMER: [0.1, 0.3, 0.04, 0.15, 0.42, 0.5, 0.13, 0.2, 0],
  AUTUMN: [0.72, 0.22, 0.03, 0.85, 0.52, 0.42, 0.14, 0.6, 0],
  WINTER: [0.27, 0.22, 0.18, 0.92, 0.45, 0.43, 0.3, 0.7, 1],
};

export const uniforms = {
  leaves: { value: new THREE.Vector4() },
  grass: { value: new THREE.Vector4() },
  snow: { value: 0 },
  overlay: { value: new THREE.DataTexture() },
  /** Its least x and z, and its size. A size of 0 switches it off. */
  overlayBounds: { value: new THREE.Vector4() },
};

/** @param {Calendar} calendar The last tenth of a season turns into the next. */
export function setSeason({ season, progress }) {
  const all = Object.values(SEASONS);
  const index = Math.max(0, Object.keys(SEASONS).indexOf(season));
  const share = THREE.MathUtils.smoothstep(progress, 0.9, 1);
  const now = all[index].map((value, i) => THREE.MathUtils.lerp(value, all[(index + 1) % all.length][i], share));
  if (uniforms.leaves.value.x !== now[0]) redraw();
  uniforms.leaves.value.fromArray(now);
  uniforms.grass.value.fromArray(now, 4);
  uniforms.snow.value = now[8];
}

const COMMON = `
  uniform vec4 leaves, grass, overlayBounds;
  uniform float snow;
  uniform sampler2D overlay;
  varying vec3 vPlace, vPaint, vEdge, vLocal, vSize;
  flat varying ivec3 vKind;
  vec3 seasonal(vec3 paint) { return mix(paint, grass.rgb, grass.a * smoothstep(1.0, 1.2, paint.g / max(paint.r, paint.b))); }
`;

const OF_FIGURE = `
  vSize = vec3(length(instanceMatrix[0].xz), length(instanceMatrix[1].xyz), length(instanceMatrix[2].xz));
  vLocal = position * vSize;
  vKind = ivec3(part + 0.5, paint.a * 255.0 + 0.5, accent.a * 255.0 + 0.5);
  vPlace = (instanceMatrix * vec4(position, 1.0)).xyz;
  vEdge = pow(accent.bgr, vec3(2.2));
  vPaint = pow(paint.bgr, vec3(2.2));
  if ((vKind.z & 2) != 0) {
    float whim = fract(dot(instanceMatrix[3].xz, vec2(0.731, 0.397)));
    vec3 turned = leaves.rgb * vec3(1.0, 1.0 + (leaves.r - leaves.g > 0.2 ? 1.5 * whim - 0.5 : 0.0), 1.0) * (0.8 + 0.4 * fract(whim * 7.0));
    vPaint = mix(vPaint, turned, leaves.a);
  }
`;

/**
 * @param {string} fragment sets `vec3 paint`, and may lower `float settles`, the share of snow that lies
 * @param {boolean} isFigure
 * @param {THREE.MeshLambertMaterialParameters} options
 */
function surface(fragment, isFigure, options = {}) {
  const material = new THREE.MeshLambertMaterial({ flatShading: true, ...options });
  material.customProgramCacheKey = () => fragment;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    const attributes = isFigure ? "attribute float part; attribute vec4 paint, accent;" : "attribute vec3 paint;";
    const vertex = isFigure ? OF_FIGURE : "vPlace = position; vPaint = paint;";
    shader.vertexShader = `${COMMON}${attributes}\n${shader.vertexShader.replace("#include <begin_vertex>", `$&\n${vertex}`)}`;
    shader.fragmentShader = `${COMMON}\n${shader.fragmentShader.replace(
      "#include <color_fragment>",
      `vec3 facing = normalize(cross(dFdx(vPlace), dFdy(vPlace)));
       vec3 paint = vPaint;
       float settles = smoothstep(0.42, 0.72, abs(facing.y));
       ${fragment}
       paint = mix(paint, vec3(0.8, 0.83, 0.88), snow * settles * 0.93);
       if (overlayBounds.z > 0.0) paint = mix(paint, texture2D(overlay, (vPlace.xz - overlayBounds.xy) / overlayBounds.zw).rgb * (0.55 + paint.g), 0.8);
       diffuseColor.rgb = paint;`,
    )}`;
  };
  return material;
}

/** What lies on the ground is drawn in order, over it, and hides nothing. */
const LYING = {
  depthWrite: false,
  polygonOffset: true,
  polygonOffsetFactor: -2,
  polygonOffsetUnits: -8,
  side: THREE.DoubleSide,
};

export const land = surface("paint = seasonal(paint);", false, { side: THREE.DoubleSide });
export const lawn = surface("paint = seasonal(paint);", false, LYING);
export const paving = surface("settles *= smoothstep(0.3, 0.6, paint.r);", false, LYING);
export const water = surface("settles = 0.35;", false, LYING);

/** vKind is the part of the shape, the shape, and the traits. */
export const solid = surface(
  `if (vKind.x == 1) paint = vEdge;
   if (vKind.x == 2) paint = vec3(0.04, 0.06, 0.08);
   if (vKind.x == 3) paint = vec3(0.72, 0.47, 0.33);
   if ((vKind.z & 8) != 0) settles = 0.0;
   if ((vKind.z & 1) != 0) settles *= 0.7;
   if (vKind.x == 1 && (vKind.z & 4) != 0) {
     bool isEnd = abs(vLocal.x) / vSize.x > abs(vLocal.z) / vSize.z;
     float wall = vSize.y * (vKind.y == 3 ? 1.0 : 0.64);
     float span = isEnd ? vSize.z : vSize.x;
     vec2 bay = vec2(((isEnd ? vLocal.z : vLocal.x) / span + 0.5) * max(1.0, floor(span / 2.9)), vLocal.y / wall * max(1.0, floor(wall / 2.6)));
     vec2 pane = smoothstep(-0.5, 0.5, (vec2(0.2, 0.22) - abs(fract(bay) - vec2(0.5, 0.55))) / fwidth(bay));
     paint = mix(paint, paint.g < 0.2 ? vec3(0.5, 0.62, 0.7) : vec3(0.09, 0.14, 0.2), pane.x * pane.y * step(0.0, vLocal.y) * step(vLocal.y, wall) * (1.0 - smoothstep(0.3, 0.8, fwidth(bay.y))) * 0.85);
   }`,
  true,
);

export const flat = surface(
  `vec2 inside = 0.5 * vSize.xz - abs(vLocal.xz);
   float blur = length(fwidth(vLocal.xz));
   if (vKind.y == 7) paint = mix(paint, vEdge, 0.3 + 0.3 * sin(vLocal.x * 2.0) * (1.0 - smoothstep(1.0, 3.0, blur)));
   paint = mix(paint, vEdge, 0.8 * (1.0 - smoothstep(0.45 - 0.5 * blur, 0.45 + 0.5 * blur, min(inside.x, inside.y))));
   paint = seasonal(paint);
   settles *= 0.9;`,
  true,
  LYING,
);
