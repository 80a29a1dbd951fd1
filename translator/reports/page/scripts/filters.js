// The search box and menus above a list, and the line that says what they leave.

import { element } from "./dom.js";
import { amendRoute, linkTo } from "./route.js";

const TYPING_PAUSE_MS = 120;
const FILTER_KEYS = ["q", "severity", "state", "library", "code", "folder", "cause"];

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

export function showStatus(section, route, text) {
  const isFiltered = FILTER_KEYS.some((key) => route[key]);
  const parts = [text + (route.folder ? `, under ${route.folder}` : "")];
  if (isFiltered) parts.push(element("a", { href: linkTo(route.view) }, "Clear filters"));
  section.querySelector(".status").replaceChildren(...parts);
}

/** A test for text that holds every word of the query, in any case. */
export function matcher(query = "") {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (...texts) => {
    const text = words.length ? texts.join("\n").toLowerCase() : "";
    return words.every((word) => text.includes(word));
  };
}

/** `a/` takes in its subfolders, and `a/*` does not. */
export function isInFolder(path, folder = "") {
  if (!folder.endsWith("*")) return path.startsWith(folder);
  return path.startsWith(folder.slice(0, -1)) && !path.includes("/", folder.length - 1);
}
