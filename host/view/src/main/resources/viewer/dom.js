// All that the page shows goes through these, and so through text nodes: nothing from a mod or a map is ever parsed as markup.

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {...(Node | string)} children
 */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} path an SVG path on a square of 20 */
export function icon(path) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "path")).setAttribute("d", path);
  return svg;
}

/** @param {number} share from 0 to 1 */
export function bar(share, className = "") {
  const element = el("span", { className: `bar ${className}` });
  element.style.setProperty("--share", `${100 * share}%`);
  return element;
}

/** @param {...(Node | string)} children */
export const row = (...children) => el("div", { className: "row" }, ...children);

/** @param {string} id such as `tree-keeper:forest_brush` or `treesPerHectare` */
export function title(id) {
  const words = id
    .slice(id.indexOf(":") + 1)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_-]/g, " ")
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {string} id */
export const modOf = (id) => id.slice(0, id.indexOf(":"));

/** @param {number} number */
export const whole = (number) => Math.round(number).toLocaleString("en");

/** @param {string | null} id the one side panel to show */
export function showPanel(id) {
  for (const panel of ["inspector", "mods", "help"]) {
    byId(panel).hidden = panel !== id;
    document.getElementById(`open-${panel}`)?.setAttribute("aria-expanded", String(panel === id));
  }
}

let noticeTimer = 0;

/** @param {string} text */
export function notify(text, isError = false) {
  const notice = Object.assign(byId("notice"), { textContent: text, hidden: false });
  notice.classList.toggle("bad", isError);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    notice.hidden = true;
  }, 6000);
}
