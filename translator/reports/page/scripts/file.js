// One file: its heading, its controls and its diff.

import { Diff, findingNode } from "./diff.js";
import { byId, counted, drawInBatches, element, number, pathNodes } from "./dom.js";
import { selectFiles } from "./files.js";
import { linkToFinding, placeNode, selectFindings } from "./findings.js";
import { currentRoute, link, noteInRoute } from "./route.js";
import { isPlainClick } from "./visits.js";

// The path and the diff that are on screen.
let opened = {};

export function connectFileControls() {
  byId("fold").addEventListener("change", ({ target }) => {
    opened.diff.refold(target.checked, toolbarBottom());
    notePlace({ fold: target.checked && 1 });
  });
  for (const [id, direction] of Object.entries({ "next-stop": 1, "previous-stop": -1 })) {
    byId(id).addEventListener("click", () =>
      notePlace({ line: opened.diff.step(direction, toolbarBottom()) }),
    );
  }
  byId("file").addEventListener("click", (event) => {
    const line = event.target.closest(".number a")?.textContent;
    if (!line || !isPlainClick(event)) return;
    event.preventDefault(); // the diff stays as it is
    opened.diff.markLine(line);
    notePlace({ line });
  });
}

/** On a phone only the controls stay in sight. Rows that lie under them are not on screen. */
function toolbarBottom() {
  const parts = byId("file").querySelectorAll(".toolbar, .controls");
  return Math.max(...[...parts].map((part) => part.getBoundingClientRect().bottom));
}

function notePlace(changes) {
  if (currentRoute().path !== opened.path) return; // the next file is already on its way
  noteInRoute(changes);
  showControls();
  // Links that were drawn earlier must not undo the folding.
  if (!("fold" in changes)) return;
  for (const each of document.querySelectorAll("#sections a, #file a[href]")) {
    const route = Object.fromEntries(new URLSearchParams(each.hash.slice(1)));
    each.href = link({ ...route, fold: changes.fold });
  }
}

export function showFile(port, route, visit) {
  const file = port.files.find((each) => each.path === route.path);
  const isNew = !visit.nodes;
  if (isNew) {
    visit.diff = file?.pieces && new Diff(file, port.target, Boolean(route.fold));
    visit.nodes = contents(file, visit.diff);
  }
  opened = { path: route.path, diff: visit.diff };
  showHeading(port, file, route);
  showNeighbours(port, file, route);
  byId("file")
    .querySelector(".results")
    .replaceChildren(...visit.nodes);
  if (isNew) visit.diff?.markLine(route.line)?.scrollIntoView({ block: "center" });
  showControls();
}

function showControls() {
  const { diff } = opened;
  const { position = 0, total = 0 } = diff?.progress ?? {};
  byId("fold").checked = Boolean(currentRoute().fold);
  byId("fold").disabled = !diff;
  byId("next-stop").disabled = byId("previous-stop").disabled = !total;
  byId("stop").textContent = position
    ? `Stop ${number(position)} of ${number(total)}`
    : counted(total, "stop");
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

/** The list that the reader came from, as {href, isOpen} for each of its files. */
function fileSequence(port, openFile, route) {
  if (!route.from) {
    return selectFiles(port, route)
      .filter(({ file }) => file.state !== "untouched")
      .map(({ file, hits }) => ({
        href: link({ ...route, path: file.path, line: hits[0]?.line }),
        isOpen: file === openFile,
      }));
  }
  // The Findings list has a file once under each of its causes.
  return selectFindings(port, route)
    .flatMap((findings) => findings.filter(({ file }, i) => file !== findings[i - 1]?.file))
    .map((finding) => ({
      href: linkToFinding(route, finding),
      isOpen: finding.file === openFile && finding.cause.id === route.from,
    }));
}

function showNeighbours(port, file, route) {
  const sequence = fileSequence(port, file, route);
  const position = sequence.findIndex((each) => each.isOpen);
  for (const [id, neighbour] of [
    ["previous-file", sequence[position - 1]],
    ["next-file", sequence[position + 1]],
  ]) {
    if (neighbour) byId(id).href = neighbour.href;
    else byId(id).removeAttribute("href");
  }
  const view = route.from ? "findings" : "files";
  const place = `${number(position + 1)} of ${number(sequence.length)}`;
  const label = route.from ? `${place} in Findings` : `File ${place}`;
  byId("all-files").href = link({ ...route, view, path: "", line: "", from: "" });
  byId("all-files").textContent = position < 0 ? `All ${view}` : label;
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
