// The list of files, with the lines that a search hits.

import { libraryTitles } from "./data.js";
import { byId, counted, drawInBatches, element, number, pathNodes } from "./dom.js";
import { isInFolder, showFilters, showStatus } from "./filters.js";
import { codeNodes } from "./highlight.js";
import { link } from "./route.js";
import { hitsIn, wordRanges, wordsOf } from "./search.js";

const HITS_AT_FIRST = 3;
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

/** Unchanged files hold nothing to review, so they are listed only when they are looked for. */
function candidateFiles(port, route) {
  const untouched = port.untouched.map((path) => ({ path, state: "untouched", findings: [] }));
  if (route.state === "untouched") return untouched;
  return wordsOf(route.q).length ? [...port.files, ...untouched] : port.files;
}

/** The {file, hits} that the route's filters leave, in its order. */
export function selectFiles(port, route) {
  const words = wordsOf(route.q);
  const usesLibrary = (file) =>
    file.libraries?.includes(route.library) ||
    file.findings.some((each) => each.library === route.library);
  const fields = ORDERS.get(route.sort) ?? DEFAULT_ORDER;
  return candidateFiles(port, route)
    .filter((file) => !route.state || file.state === route.state)
    .filter((file) => !route.library || usesLibrary(file))
    .filter((file) => isInFolder(file.path, route.folder))
    .sort((a, b) => fields.map((field) => (b[field] ?? 0) - (a[field] ?? 0)).find(Boolean) ?? 0)
    .map((file) => ({ file, hits: hitsIn(file, words) }))
    .filter(({ hits }) => hits);
}

export function showFiles(port, route, visit) {
  const section = byId("files");
  showFilters(section.querySelector("form"), route, { library: [...libraryTitles] });
  const entries = selectFiles(port, route);
  const total = candidateFiles(port, route).length;
  const share = entries.length < total ? `${number(entries.length)} of ` : "";
  showStatus(section, route, share + counted(total, "file"), { state: STATE_LABELS[route.state] });
  visit.nodes ??= fileListNodes(port, route, entries);
  section.querySelector(".results").replaceChildren(...visit.nodes);
}

export function fileListNodes(port, route, entries) {
  if (!entries.length) return [element("p.notice", {}, "No file matches.")];
  const columns = COLUMNS.filter(([, field]) => port.hasDiffs || field !== "rewrites");
  const headings = [
    ["State", "File"].map((title) => element("th", { scope: "col" }, title)),
    columns.map(([title]) => element("th.count", { scope: "col" }, title)),
  ];
  const body = element("tbody");
  const more = drawInBatches(body, entries, (entry) => fileRow(entry, columns, route));
  const table = element(
    "table.listing.files",
    {},
    element("thead", {}, element("tr", {}, headings)),
    body,
  );
  return [element("div.sheet", {}, table), more];
}

function fileRow({ file, hits }, columns, route) {
  const name = pathNodes(file.path);
  const linkAt = (line) => link({ ...route, view: "file", path: file.path, line });
  const lines = element("div");
  const drawHit = (hit) => hitNode(hit, linkAt(hit.line), wordsOf(route.q));
  return element(
    "tr",
    {},
    element("td", {}, element(`span.badge.${file.state}`, {}, STATE_LABELS[file.state])),
    element(
      "th",
      { scope: "row" },
      file.state === "untouched" ? name : element("a", { href: linkAt() }, name),
      hits.length > 0 && [lines, drawInBatches(lines, hits, drawHit, HITS_AT_FIRST)],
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

function hitNode(hit, href, words) {
  const text = hit.text.trim();
  const code = codeNodes(text, [{ tag: "mark", ranges: wordRanges(text, words) }]);
  return element(
    "a.hit",
    { href },
    element("span", {}, String(hit.number)),
    element("code", {}, code),
  );
}
