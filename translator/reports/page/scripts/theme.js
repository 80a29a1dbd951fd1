// The page follows the system's light or dark setting until the reader chooses.

import { byId } from "./dom.js";

export function connectTheme() {
  const button = byId("theme");
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const showChoice = () => button.setAttribute("aria-pressed", isDark());
  button.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    showChoice();
  });
  system.addEventListener("change", showChoice);
  showChoice();
}
