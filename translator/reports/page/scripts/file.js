// One file: its heading, its controls and its diff.

import { loadPieces } from "./data.js";
import { Diff, findingNode } from "./diff.js";
import { byId, counted, drawInBatches, element, number, pathNodes } from "./dom.js";
import { selectFiles } from "./files.js";
import { placeNode } from "./findings.js";
import { amendRoute, link } from "./route.js";

// What is on screen. It is kept while only the line or the folding changes.
let opened = {};

export function connectFileControls() {
  byId("fold").addEventListener("change", ({ target }) =>
    amendRoute({ fold: target.checked && 1, line: "" }),
  );
  byId("next-stop").addEventListener("click", () => opened.diff?.step(1));
  byId("previous-stop").addEventListener("click", () => opened.diff?.step(-1));
}

export async function showFile(port, route) {
  const file = port.files.find((each) => each.path === route.path);
  const results = byId("file").querySelector(".results");
  showHeading(port, file, route);
  showNeighbours(port, file, route);
  if (!file || opened.file !== file) {
    opened = { file };
    results.replaceChildren();
  }
  const view = opened;
  const pieces = file?.diff === undefined || view.diff ? null : await loadPieces(file);
  if (view !== opened) return; // another file was opened meanwhile
  if (pieces) view.diff = new Diff(file, pieces, port.target);
  if (pieces || !view.diff) results.replaceChildren(...contents(file, view.diff));
  const fold = Boolean(route.fold);
  if (pieces || view.fold !== fold) view.diff?.show(fold);
  view.fold = byId("fold").checked = fold;
  byId("fold").disabled = !view.diff;
  byId("next-stop").disabled = byId("previous-stop").disabled = !view.diff?.hasStops;
  view.diff?.goToLine(Number(route.line));
}

function showHeading(port, file, route) {
  const facts = ["error", "warning", "note"].map((severity) => [
    severity,
    file?.[severity],
    severity,
  ]);
  if (file) {
    facts.push(["rewrite", file.rewrites, "rewrite"]);
    facts.push(["rename", file.changes - file.rewrites, port.hasDiffs ? "plain rename" : "edit"]);
  }
  const keys = facts
    .filter(([, count]) => count)
    .flatMap(([colour, count, noun]) => [
      element(`span.key.${colour}`, {}, counted(count, noun)),
      " ",
    ]);
  byId("file")
    .querySelector("h2")
    .replaceChildren(...pathNodes(route.path ?? ""));
  byId("file")
    .querySelector(".status")
    .replaceChildren(...keys);
}

function showNeighbours(port, file, route) {
  const files = selectFiles(port, route);
  const position = files.indexOf(file);
  for (const [id, neighbour] of [
    ["previous-file", files[position - 1]],
    ["next-file", files[position + 1]],
  ]) {
    if (neighbour) byId(id).href = link({ ...route, path: neighbour.path, line: "" });
    else byId(id).removeAttribute("href");
  }
  byId("all-files").href = link({ ...route, view: "files", path: "", line: "" });
  byId("all-files").textContent =
    position < 0 ? "All files" : `File ${number(position + 1)} of ${number(files.length)}`;
}

function contents(file, diff) {
  if (!file) return [element("p.notice", {}, "This report has no change or finding in that file.")];
  const nodes = [];
  if (!diff) {
    const renamed = file.outputPath ? ` It becomes ${file.outputPath}.` : "";
    nodes.push(
      element("p.notice", {}, `This report does not hold the text of this file.${renamed}`),
    );
  }
  const unplaced = (diff?.unplaced ?? file.findings).toSorted((a, b) => a.line - b.line);
  if (unplaced.length) {
    const list = element("div.notice");
    const draw = (finding) =>
      element("div", {}, finding.source && placeNode([finding]), findingNode(finding));
    nodes.push(list, drawInBatches(list, unplaced, draw));
  }
  return diff ? [...nodes, element("div.sheet", {}, diff.table)] : nodes;
}
