// The choice of overlay, and its legend. The game colours objects itself, and a grid is laid over everything here.
import { byId, el, modOf, title } from "./dom.js";
import { uniforms } from "./materials.js";
import { redraw } from "./scene.js";
import { on } from "./socket.js";
import { bounds } from "./terrain.js";
import * as THREE from "./three/three.module.min.js";
import { wishes } from "./tiles.js";

const select = /** @type {HTMLSelectElement} */ (byId("overlay"));

/** @type {Overlay[]} */
let overlays = [];
const chosen = () => overlays.find(({ id }) => id === wishes.overlay);

/** @param {string} id */
function show(id) {
  wishes.overlay = id;
  sessionStorage.setItem("overlay", id);
  const overlay = chosen();
  select.value = overlay?.id ?? "";
  uniforms.overlayBounds.value.z = 0;
  redraw();
  const legend = Object.assign(byId("legend"), { hidden: !overlay, className: "row faint" });
  if (!overlay) return;
  legend.style.setProperty(
    "--ramp",
    `linear-gradient(90deg, ${overlay.ramp.map((hex) => new THREE.Color(hex).getStyle())})`,
  );
  legend.replaceChildren(el("small", {}, String(overlay.min)), el("small", {}, String(overlay.max)));
}

select.onchange = () => show(select.value);

on("catalogue", (catalogue) => {
  overlays = catalogue.overlays;
  select.replaceChildren(
    el("option", { value: "" }, "None"),
    ...overlays.map(({ id }) => el("option", { value: id, title: modOf(id) }, title(id))),
  );
  show(sessionStorage.getItem("overlay") ?? "");
});

on("raster", (data) => {
  const overlay = chosen();
  if (!overlay?.isGrid) return;
  const [columns, rows, cell] = [data.getInt32(0, true), data.getInt32(4, true), data.getFloat32(8, true)];
  const ramp = overlay.ramp.map((hex) => new THREE.Color(hex));
  const palette = Array.from({ length: 256 }, (_, value) => {
    const step = (value / 255.01) * (ramp.length - 1);
    return [...ramp[Math.floor(step)].clone().lerp(ramp[Math.floor(step) + 1], step % 1)].map(
      (channel) => 255 * channel,
    );
  });
  const pixels = new Uint8Array(4 * columns * rows);
  for (let i = 0; i < columns * rows; i++) pixels.set(palette[data.getUint8(12 + i)], 4 * i);
  uniforms.overlay.value.dispose();
  uniforms.overlay.value = Object.assign(new THREE.DataTexture(pixels, columns, rows), {
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearFilter,
    needsUpdate: true,
  });
  uniforms.overlayBounds.value.set(bounds.minX, bounds.minZ, columns * cell, rows * cell);
  redraw();
});
