// A control for each kind of value that a mod's action or setting can ask for.
import { el, title, whole } from "./dom.js";

/** Up to this many steps, a whole number gets a slider. */
const LONGEST_SLIDER = 1000;

/** @type {(prefabs: Choice[], input: Input) => Choice[]} The ones that have a price come first. */
export const choicesFor = (prefabs, { tag }) =>
  prefabs.filter(({ tags }) => !tag || tags.includes(tag)).sort((a, b) => Math.sign(b.price) - Math.sign(a.price));

/** @type {(input: Input, prefabs: Choice[]) => HTMLElement[]} */
function optionsOf(input, prefabs) {
  if (input.type === "CHOICE") return input.choices.map((name) => el("option", { value: name }, title(name)));
  return [...Map.groupBy(choicesFor(prefabs, input), ({ tags }) => tags.at(-1) ?? "other")].map(([tag, own]) =>
    el(
      "optgroup",
      { label: title(tag) },
      ...own.map(({ id, name, price }) => el("option", { value: id }, price ? `${name} · ${whole(price)}` : name)),
    ),
  );
}

/**
 * @param {Input} input
 * @param {Value} value
 * @param {(value: Value) => void} change
 * @param {Choice[]} [prefabs] given for an action's input, which may then be a slider
 */
export function control(input, value, change, prefabs) {
  const { name, type, range } = input;
  const label = el("label", {}, title(name));
  if (type === "CHOICE" || type === "PREFAB") {
    const select = label.appendChild(el("select", { name }, ...optionsOf(input, prefabs ?? [])));
    select.value = String(value);
    select.onchange = () => change(select.value);
    return label;
  }
  const isNumber = type === "WHOLE" || type === "NUMBER";
  const slides = prefabs && range && range.max - range.min <= LONGEST_SLIDER;
  const field = label.appendChild(
    el("input", {
      name,
      type: type === "FLAG" ? "checkbox" : !isNumber ? "text" : slides ? "range" : "number",
      required: isNumber,
    }),
  );
  Object.assign(field, { ...range, step: type === "WHOLE" ? 1 : "any", value, checked: value === true });
  field.onchange = () =>
    field.reportValidity() && change(type === "FLAG" ? field.checked : isNumber ? field.valueAsNumber : field.value);
  if (slides) {
    const output = label.appendChild(el("output"));
    const show = () => output.replaceChildren(String(Number(field.valueAsNumber.toPrecision(3))));
    field.oninput = show;
    show();
  }
  return label;
}
