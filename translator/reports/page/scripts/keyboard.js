// Shortcuts. Each only works a control that Tab reaches too.

import { byId } from "./dom.js";
import { linkTo } from "./route.js";

const CONTROLS_OF_A_FILE = new Map([
  ["n", "next-stop"],
  ["p", "previous-stop"],
  ["f", "fold"],
  ["[", "previous-file"],
  ["]", "next-file"],
]);

export function connectKeyboard() {
  byId("skip").addEventListener("click", (event) => {
    event.preventDefault(); // the address holds the view
    byId("main").focus();
  });
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input[type=search], select");
    if (event.key === "Escape" && isTyping) byId("main").focus({ preventScroll: true });
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "/") {
      event.preventDefault();
      focusSearch();
    } else if (CONTROLS_OF_A_FILE.has(event.key) && !byId("file").hidden) {
      byId(CONTROLS_OF_A_FILE.get(event.key)).click();
    }
  });
}

function focusSearch() {
  const box = document.querySelector("section:not([hidden]) > form input[type=search]");
  if (box) {
    box.focus();
  } else {
    addEventListener("hashchange", focusSearch, { once: true });
    location.hash = linkTo("findings");
  }
}
