// The mods panel: problems with their fixes, then each mod in load order with its state, its settings and its time.
import { control } from "./controls.js";
import { byId, el, modOf, row } from "./dom.js";
import { on, tell } from "./socket.js";
import { wishes } from "./tiles.js";

/** @type {Map<string, { total: HTMLElement, systems: HTMLElement }>} By mod. */
const times = new Map();

/** @type {Status[]} The last few seconds', so that systems that run seldom show too. */
let history = [];

/** @param {Trouble} trouble */
const trouble = ({ code, severity, mod, message, fix, where }) =>
  el(
    "div",
    { className: `trouble ${severity}` },
    row(el("b", {}, code), el("small", {}, mod ?? "")),
    el("p", {}, message),
    ...where.map((line) => el("p", { className: "faint" }, line)),
    fix ? el("p", {}, el("b", {}, "Fix: "), fix) : "",
  );

/** @param {ModInfo} mod */
function entry({ id, name, version, state, settings }) {
  const time = { total: el("summary", {}, "no time"), systems: el("dl", { className: "fields" }) };
  times.set(id, time);
  return el(
    "section",
    { className: "entry", ariaLabel: name },
    row(
      el("span", {}, el("b", {}, name), el("small", {}, ` ${id} ${version}`)),
      el("small", { className: state === "loaded" ? "" : "bad" }, state),
    ),
    ...settings.map(({ input, value }) =>
      control(input, value, (given) => tell("setting", { id: `${id}:${input.name}`, value: given })),
    ),
    state === "loaded" ? el("details", {}, time.total, time.systems) : "",
  );
}

on("catalogue", ({ mods, problems, isGuest }) => {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (errors) byId("open-mods").dataset.errors = String(errors);
  else delete byId("open-mods").dataset.errors;
  const sketches = { name: "debug lines and labels", type: /** @type {const} */ ("FLAG"), choices: [], tag: "" };
  times.clear();
  history = [];
  byId("mods").replaceChildren(
    el("h2", {}, "Mods"),
    ...problems.map(trouble),
    el("h3", {}, "In load order"),
    ...mods.map((mod) => entry(isGuest ? { ...mod, settings: [] } : mod)),
    el(
      "div",
      { className: "entry" },
      control(sketches, wishes.sketches, (value) => Object.assign(wishes, { sketches: value })),
    ),
  );
});

on("status", (status) => {
  history = [...history.slice(-30), status];
  const ticks = status.tick - history[0].tick;
  if (byId("mods").hidden || ticks <= 0) return;
  const costs = Object.entries(status.costs).map(([id, nanos]) => ({
    id,
    micros: (nanos - (history[0].costs[id] ?? 0)) / 1000 / ticks,
  }));
  for (const [mod, own] of Map.groupBy(
    costs.filter(({ micros }) => micros > 0),
    ({ id }) => modOf(id),
  )) {
    times.get(mod)?.total.replaceChildren(`${own.reduce((sum, { micros }) => sum + micros, 0).toFixed(1)} µs a tick`);
    own.sort((a, b) => b.micros - a.micros);
    times
      .get(mod)
      ?.systems.replaceChildren(
        ...own.flatMap(({ id, micros }) => [el("dt", {}, id), el("dd", {}, micros.toFixed(1))]),
      );
  }
});
