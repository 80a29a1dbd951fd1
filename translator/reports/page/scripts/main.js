// Shows the view that the address names.

import { shortenCharts } from "./charts.js";
import { ports } from "./data.js";
import { byId } from "./dom.js";
import { connectFileControls, showFile } from "./file.js";
import { showFiles } from "./files.js";
import { connectFilters } from "./filters.js";
import { showFindings } from "./findings.js";
import { connectKeyboard } from "./keyboard.js";
import { amendRoute, currentRoute, linkTo } from "./route.js";
import { connectTheme } from "./theme.js";

const VIEWS = new Map([
  ["overview", showOverview],
  ["findings", showFindings],
  ["files", showFiles],
  ["file", showFile],
  ["verification", () => {}],
]);

let lastPage;

function showOverview(port) {
  for (const each of byId("overview").children) each.hidden = each.dataset.target !== port.target;
}

function showRoute() {
  const route = currentRoute();
  if (!VIEWS.has(route.view) || !byId(route.view)) route.view = "overview";
  const port = ports.get(route.target) ?? ports.values().next().value;
  byId("target").value = route.target = port.target;
  for (const view of VIEWS.keys()) byId(view)?.toggleAttribute("hidden", view !== route.view);
  for (const tab of byId("sections").children) {
    tab.href = linkTo(tab.dataset.view);
    tab.ariaCurrent = tab.dataset.view === (route.view === "file" ? "files" : route.view) ? "page" : null;
  }
  // A new page starts at its top, also for the keyboard. A new filter leaves the focus alone.
  const page = `${route.view} ${route.path}`;
  if (lastPage && page !== lastPage) {
    byId("main").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  lastPage = page;
  VIEWS.get(route.view)(port, route);
}

document.querySelectorAll("form").forEach(connectFilters);
byId("target").addEventListener("change", ({ target }) => amendRoute({ target: target.value, cause: "" }));
addEventListener("hashchange", showRoute);
connectFileControls();
connectKeyboard();
connectTheme();
shortenCharts();
showRoute();
