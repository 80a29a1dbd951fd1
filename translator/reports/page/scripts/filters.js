// The search box and menus above a list, and the line that says what they leave.

import { libraryTitles } from "./data.js";
import { capitalised, element } from "./dom.js";
import { amendRoute, link, linkTo } from "./route.js";

const TYPING_PAUSE_MS = 120;
// Each filter's key in the address, and its name for the reader.
const FILTERS = new Map([
  ["q", "Search"],
  ...["severity", "state", "library", "code", "folder", "cause", "name"].map((key) => [
    key,
    capitalised(key),
  ]),
]);

let typingTimer = null;

export function connectFilters(form) {
  const apply = () => {
    typingTimer = null;
    const isStillShown = !form.closest("[hidden]");
    if (isStillShown) amendRoute(Object.fromEntries(new FormData(form)));
  };
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    clearTimeout(typingTimer);
    if (event.target.type === "search") typingTimer = setTimeout(apply, TYPING_PAUSE_MS);
    else apply();
  });
}

/** `choices` gives the [value, label] pairs of each menu that depends on the report. */
export function showFilters(form, route, choices) {
  for (const [name, pairs] of Object.entries(choices)) {
    const menu = form.elements[name];
    if (menu.dataset.target === route.target) continue;
    menu.dataset.target = route.target;
    const options = pairs.map(([value, label]) => element("option", { value }, label));
    menu.replaceChildren(menu.options[0], ...options);
  }
  for (const control of form.elements) {
    const isAheadOfRoute = control.type === "search" && typingTimer !== null;
    if (!isAheadOfRoute) control.value = route[control.name] ?? "";
  }
}

/** Says what the filters leave, and shows each of them as a link that removes it. */
export function showStatus(section, route, text, labels = {}) {
  const shown = { library: libraryTitles.get(route.library), ...labels };
  const chips = [...FILTERS]
    .filter(([key]) => route[key])
    .map(([key, title]) => {
      const label = `${title}: ${shown[key] ?? route[key]}`;
      const href = link({ ...route, [key]: "" });
      const attributes = { href, title: label, "aria-label": `Remove the filter ${label}` };
      return element("a.chip", attributes, element("span", {}, label));
    });
  if (chips.length) {
    chips.push(element("a", { href: linkTo(route.view, { sort: route.sort }) }, "Clear filters"));
  }
  section.querySelector(".status").replaceChildren(text);
  section.querySelector(".active-filters").replaceChildren(...chips);
}

/** `a/` takes in its subfolders, and `a/*` does not. */
export function isInFolder(path, folder = "") {
  if (!folder.endsWith("*")) return path.startsWith(folder);
  return path.startsWith(folder.slice(0, -1)) && !path.includes("/", folder.length - 1);
}
