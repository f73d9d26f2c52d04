// The town's figures, the clock, and the game's notices.
import { bar, byId, el, icon, notify, showPanel, title, whole } from "./dom.js";
import { setSeason } from "./materials.js";
import { on, tell } from "./socket.js";

const SPEEDS = [
  { speed: 0, name: "Pause", path: "M7 5v10M13 5v10" },
  { speed: 1, name: "Play", path: "M7 5l8 5-8 5z" },
  { speed: 4, name: "Fast", path: "M5 5l5 5-5 5M11 5l5 5-5 5" },
  { speed: 16, name: "Fastest", path: "M3 5l4 5-4 5M8.5 5l4 5-4 5M14 5l4 5-4 5" },
];

const buttons = SPEEDS.map(({ speed, name, path }) =>
  el("button", { type: "button", title: name, ariaLabel: name, onclick: () => setSpeed(speed) }, icon(path)),
);
byId("speeds").append(...buttons);

let now = 1;
let running = 1;

/** @param {number} speed */
function showSpeed(speed) {
  now = speed;
  running = speed || running;
  for (const [i, button] of buttons.entries()) button.ariaPressed = String(SPEEDS[i].speed === speed);
}

/** @param {number} speed */
function setSpeed(speed) {
  tell("speed", { speed });
  showSpeed(speed);
}

export const togglePause = () => setSpeed(now ? 0 : running);

/** @param {string} id */
export const togglePanel = (id) => showPanel(byId(id).hidden ? id : null);

/** @type {(name: string, ...value: (string | Node)[]) => HTMLElement} */
const figure = (name, ...value) => el("div", {}, el("dt", {}, name), el("dd", {}, ...value));

on("status", ({ tick, speed, calendar, census, treasury }) => {
  document.body.dataset.tick = String(tick);
  showSpeed(speed);
  if (calendar) setSeason(calendar);
  byId("date").textContent = calendar ? `${title(calendar.season)} ${calendar.day}, year ${calendar.year}` : "";
  byId("figures").replaceChildren(
    census ? figure("Households", whole(census.households)) : "",
    census ? figure("Jobs", whole(census.jobs)) : "",
    treasury ? figure("Treasury", whole(treasury.funds)) : "",
    census
      ? Object.assign(figure("Demand", bar(census.homeDemand), bar(census.jobDemand, "jobs")), {
          title: "For homes, and for jobs",
        })
      : "",
  );
});

on("catalogue", ({ name, isGuest }) => {
  byId("speeds").hidden = byId("save").hidden = isGuest;
  byId("name").textContent = name || "Borough";
  document.title = name ? `${name} · Borough` : "Borough";
});

on("notice", ({ text, isError }) => notify(text, isError));

on("connection", (isOpen) =>
  Object.assign(byId("offline"), { hidden: isOpen, textContent: "The game has stopped, or cannot be reached." }),
);

byId("save").onclick = () => tell("save");
byId("open-mods").onclick = () => togglePanel("mods");
byId("open-help").onclick = () => togglePanel("help");
