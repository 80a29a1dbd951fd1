// Shows the view that the address names.

import { shortenCharts } from "./charts.js";
import { loadPieces, ports } from "./data.js";
import { byId } from "./dom.js";
import { connectFileControls, showFile } from "./file.js";
import { showFiles } from "./files.js";
import { connectFilters } from "./filters.js";
import { showFindings } from "./findings.js";
import { connectKeyboard } from "./keyboard.js";
import { amendRoute, currentRoute, linkTo } from "./route.js";
import { connectSelection } from "./selection.js";
import { connectTheme } from "./theme.js";
import { connectHistory, enterVisit, leaveVisit, moveReader } from "./visits.js";

const VIEWS = new Map([
  ["overview", showOverview],
  ["findings", showFindings],
  ["files", showFiles],
  ["file", showFile],
  ["verification", () => {}],
]);

let shownPage;

function showOverview(port) {
  for (const each of byId("overview").children) each.hidden = each.dataset.target !== port.target;
}

async function showRoute() {
  const address = location.hash;
  const route = currentRoute();
  if (!VIEWS.has(route.view) || !byId(route.view)) route.view = "overview";
  const port = ports.get(route.target) ?? ports.values().next().value;
  await loadPieces(port.files.filter((file) => route.q || file.path === route.path));
  if (address !== location.hash) return; // the reader has moved on
  byId("target").value = route.target = port.target;
  leaveVisit();
  showSection(route);
  const visit = enterVisit();
  const page = `${route.view} ${route.path}`;
  // A new page starts at its top, also for the keyboard. A new filter leaves the focus alone.
  if (shownPage && page !== shownPage) moveReader();
  shownPage = page;
  VIEWS.get(route.view)(port, route, visit);
  if (visit.focus) moveReader(visit);
}

function showSection(route) {
  for (const view of VIEWS.keys()) byId(view)?.toggleAttribute("hidden", view !== route.view);
  const listOfFile = route.from ? "findings" : "files";
  for (const tab of byId("sections").children) {
    tab.href = linkTo(tab.dataset.view);
    const isCurrent = tab.dataset.view === (route.view === "file" ? listOfFile : route.view);
    tab.ariaCurrent = isCurrent ? "page" : null;
  }
}

document.querySelectorAll("form").forEach(connectFilters);
byId("target").addEventListener("change", ({ target }) =>
  amendRoute({ target: target.value, cause: "", from: "" }),
);
addEventListener("hashchange", showRoute);
connectFileControls();
connectHistory();
connectKeyboard();
connectSelection();
connectTheme();
shortenCharts();
showRoute();
