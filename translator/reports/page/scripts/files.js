// The list of files.

import { libraryTitles } from "./data.js";
import { byId, counted, drawInBatches, element, number, pathNodes } from "./dom.js";
import { isInFolder, matcher, showFilters, showStatus } from "./filters.js";
import { link } from "./route.js";

const STATE_LABELS = {
  error: "Blocked",
  warning: "To check",
  clean: "Clean",
  untouched: "Unchanged",
};
// Each column's heading, field and colour.
const COLUMNS = [
  ["Errors", "error", "error"],
  ["Warnings", "warning", "warning"],
  ["Notes", "note", ""],
  ["Rewrites", "rewrites", "rewrite"],
  ["Changes", "changes", ""],
];
// The fields that each order goes by, largest first. Files come sorted by path.
const ORDERS = new Map([
  ["warnings", ["warning", "error"]],
  ["rewrites", ["rewrites", "changes"]],
  ["changes", ["changes"]],
  ["path", []],
]);
const DEFAULT_ORDER = ["error", "warning", "rewrites", "changes"];

/** The files that the route's filters leave, in its order. */
export function selectFiles(port, route) {
  const matches = matcher(route.q);
  const untouched = () =>
    port.untouched.map((path) => ({ path, state: "untouched", findings: [] }));
  const usesLibrary = (file) =>
    file.libraries?.includes(route.library) ||
    file.findings.some((each) => each.library === route.library);
  const fields = ORDERS.get(route.sort) ?? DEFAULT_ORDER;
  return (route.state === "untouched" ? untouched() : port.files)
    .filter((file) => !route.state || file.state === route.state)
    .filter((file) => !route.library || usesLibrary(file))
    .filter((file) => isInFolder(file.path, route.folder) && matches(file.path, file.outputPath))
    .sort((a, b) => fields.map((field) => b[field] - a[field]).find(Boolean) ?? 0);
}

export function showFiles(port, route) {
  const section = byId("files");
  showFilters(section.querySelector("form"), route, { library: [...libraryTitles] });
  const files = selectFiles(port, route);
  const total = (route.state === "untouched" ? port.untouched : port.files).length;
  showStatus(
    section,
    route,
    (files.length < total ? `${number(files.length)} of ` : "") + counted(total, "file"),
  );
  const columns = COLUMNS.filter(([, field]) => port.hasDiffs || field !== "rewrites");
  const headings = [
    ["State", "File"].map((title) => element("th", { scope: "col" }, title)),
    columns.map(([title]) => element("th.count", { scope: "col" }, title)),
  ];
  const body = element("tbody");
  const more = drawInBatches(body, files, (file) => fileRow(file, columns, route));
  const table = element(
    "table.listing",
    {},
    element("thead", {}, element("tr", {}, headings)),
    body,
  );
  const list = files.length
    ? element("div.sheet", {}, table)
    : element("p.notice", {}, "No file matches.");
  section.querySelector(".results").replaceChildren(list, more);
}

function fileRow(file, columns, route) {
  const name = pathNodes(file.path);
  const href = link({ ...route, view: "file", path: file.path });
  return element(
    "tr",
    {},
    element("td", {}, element(`span.badge.${file.state}`, {}, STATE_LABELS[file.state])),
    element(
      "th",
      { scope: "row" },
      file.state === "untouched" ? name : element("a", { href }, name),
    ),
    columns.map(([title, field, colour]) =>
      element(
        `td.count.${file[field] ? colour : "zero"}`,
        { "data-title": title },
        number(file[field] ?? 0),
      ),
    ),
  );
}
