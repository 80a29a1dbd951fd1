// The page follows the system's light or dark setting until the reader chooses, and remembers.

import { byId } from "./dom.js";

const THEME_KEY = "xlate-theme";

/** A browser may refuse storage to a local file or a sandboxed frame. The choice is then not kept. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function connectTheme() {
  const button = byId("theme");
  const { dataset } = document.documentElement;
  dataset.theme = withStorage((storage) => storage.getItem(THEME_KEY)) ?? "";
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const showChoice = () => button.setAttribute("aria-pressed", isDark());
  button.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    withStorage((storage) => storage.setItem(THEME_KEY, dataset.theme));
    showChoice();
  });
  system.addEventListener("change", showChoice);
  showChoice();
}
