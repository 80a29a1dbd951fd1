// Shows the view that the address names.

import { shortenCharts } from "./charts.js";
import { ports } from "./data.js";
import { byId } from "./dom.js";
import { connectFileControls, showFile } from "./file.js";
import { showFiles } from "./files.js";
import { connectFilters } from "./filters.js";
import { showFindings } from "./findings.js";
import { connectKeyboard } from "./keyboard.js";
import { amendRoute, currentRoute, link, linkTo } from "./route.js";
import { connectTheme } from "./theme.js";

const VIEWS = new Map([
  ["overview", showOverview],
  ["findings", showFindings],
  ["files", showFiles],
  ["file", showFile],
  ["verification", () => {}],
]);

// For each view: the address that it was drawn for, and where the reader left it.
const visits = new Map();
let last;

function showOverview(port) {
  for (const each of byId("overview").children) each.hidden = each.dataset.target !== port.target;
}

function showRoute() {
  const route = currentRoute();
  if (!VIEWS.has(route.view) || !byId(route.view)) route.view = "overview";
  const port = ports.get(route.target) ?? ports.values().next().value;
  byId("target").value = route.target = port.target;
  if (last) Object.assign(last, { scroll: scrollY, focus: document.activeElement });
  for (const view of VIEWS.keys()) byId(view)?.toggleAttribute("hidden", view !== route.view);
  for (const tab of byId("sections").children) {
    tab.href = linkTo(tab.dataset.view);
    tab.ariaCurrent =
      tab.dataset.view === (route.view === "file" ? "files" : route.view) ? "page" : null;
  }
  const earlier = visits.get(route.view);
  const visit = { address: link(route), page: `${route.view} ${route.path}` };
  if (earlier?.address === visit.address) {
    // Back from a diff, the list is as it was, with its causes still open.
    moveReader(earlier.focus, earlier.scroll);
  } else {
    // A new page starts at its top, also for the keyboard. A new filter leaves the focus alone.
    if (last && visit.page !== last.page) moveReader(byId("main"), 0);
    VIEWS.get(route.view)(port, route);
  }
  visits.set(route.view, (last = visit));
}

function moveReader(focus, scroll) {
  focus.focus({ preventScroll: true });
  scrollTo(0, scroll);
}

history.scrollRestoration = "manual";
document.querySelectorAll("form").forEach(connectFilters);
byId("target").addEventListener("change", ({ target }) =>
  amendRoute({ target: target.value, cause: "" }),
);
addEventListener("hashchange", showRoute);
connectFileControls();
connectKeyboard();
connectTheme();
shortenCharts();
showRoute();
