// What the reader had on screen at each entry of the history, so that Back returns to it.

import { byId } from "./dom.js";

const MOST_VISITS = 50;

const visits = new Map();
let current;

/** Notes where the reader is, before another view takes the screen. */
export function leaveVisit() {
  if (current) Object.assign(current, { scroll: scrollY, focus: document.activeElement });
}

/** The visit of the history's entry. Views keep in it what they drew; a new one has no `focus`. */
export function enterVisit() {
  current = visits.get(history.state);
  if (!current) {
    history.replaceState(Math.random(), ""); // the history outlasts a reload, and a count would not
    visits.set(history.state, (current = {}));
    if (visits.size > MOST_VISITS) visits.delete(visits.keys().next().value);
  }
  return current;
}

export function moveReader({ focus = byId("main"), scroll = 0 } = {}) {
  focus.focus({ preventScroll: true });
  scrollTo(0, scroll);
}

export function connectHistory() {
  history.scrollRestoration = "manual";
  // A link to the address that is open would only wipe the entry's state.
  document.addEventListener("click", (event) => {
    if (isPlainClick(event) && event.target.closest("a")?.href === location.href) {
      event.preventDefault();
    }
  });
}

/** With a modifier, a click opens a tab or a window. */
export const isPlainClick = (event) => !(event.ctrlKey || event.metaKey || event.shiftKey);
