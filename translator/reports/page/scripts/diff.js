// The side-by-side table. It draws the rows that matter, and the others when asked.

import { capitalised, counted, element, messageNodes } from "./dom.js";
import { addSyntax, codeNodes, rangeAt } from "./highlight.js";
import { currentRoute, link, linkTo } from "./route.js";
import { buildRows } from "./rows.js";

const CONTEXT_ROWS = 3;
const ROWS_AT_ONCE = 600;

const isStop = (row) => row.kind === "rewrite" || row.findings.length > 0;

export function findingNode({ cause, message }) {
  return element(
    `p.finding.message.${cause.severity}`,
    {},
    element("b", {}, `${capitalised(cause.severity)}: `),
    messageNodes(message),
    " ",
    element("a", { href: linkTo("findings", { cause: cause.id }) }, cause.code),
  );
}

export class Diff {
  /** Findings at lines that the text lacks. */
  unplaced = [];
  #rows;
  #rowOfLine = [];
  #shown = new Set();
  #nodes = new Map();
  #current = -1;
  #body = element("tbody");

  constructor(file, pieces, target) {
    this.#rows = buildRows(pieces);
    this.#rows.forEach((row, i) => row.old && (this.#rowOfLine[row.old.number] = i));
    for (const side of ["old", "new"]) {
      addSyntax(this.#rows.map((row) => row[side]).filter(Boolean), file.path);
    }
    for (const finding of file.findings.toSorted((a, b) => a.column - b.column)) {
      (this.#rows[this.#rowOfLine[finding.line]]?.findings ?? this.unplaced).push(finding);
    }
    this.hasStops = this.#rows.some(isStop);
    const titles = [
      "Original",
      target.toUpperCase() + (file.outputPath ? `: ${file.outputPath}` : ""),
    ];
    this.table = element(
      "table.diff",
      { "aria-label": "The original and its translation" },
      element(
        "colgroup",
        {},
        titles.map(() => [element("col.numbers"), element("col")]),
      ),
      element(
        "thead",
        {},
        element(
          "tr",
          {},
          titles.map((t) => element("th", { colspan: 2, scope: "col" }, t)),
        ),
      ),
      this.#body,
    );
  }

  show(foldRenames) {
    this.#shown.clear();
    this.#nodes.clear(); // their links hold the folding
    this.table.classList.toggle("folded", foldRenames);
    this.#rows.forEach((row, i) => {
      const matters = isStop(row) || (row.kind && !foldRenames);
      if (matters && this.#shown.size < ROWS_AT_ONCE) this.#reveal(i);
    });
    this.#draw();
  }

  goToLine(line) {
    this.#body.querySelector(".linked")?.classList.remove("linked");
    const i = this.#rowOfLine[line];
    if (i !== undefined) this.#goTo(i).classList.add("linked");
  }

  /** Moves to the next finding or rewrite (1) or the previous one (-1), and wraps around. */
  step(direction) {
    const rows = this.#rows;
    const continuesRewrite = (i) => !rows[i].findings.length && rows[i - 1]?.kind === "rewrite";
    const stops = [...rows.keys()].filter((i) => isStop(rows[i]) && !continuesRewrite(i));
    if (direction < 0) stops.reverse();
    if (stops.length)
      this.#goTo(stops.find((i) => (i - this.#current) * direction > 0) ?? stops[0]);
  }

  #goTo(i) {
    this.#current = i;
    if (!this.#shown.has(i)) {
      this.#reveal(i);
      this.#draw();
    }
    const node = this.#nodesOf(i)[0];
    node.focus({ preventScroll: true });
    node.scrollIntoView({ block: "center" });
    return node;
  }

  #reveal(i) {
    const last = Math.min(i + CONTEXT_ROWS, this.#rows.length - 1);
    for (let near = Math.max(i - CONTEXT_ROWS, 0); near <= last; near++) this.#shown.add(near);
  }

  #draw() {
    const nodes = document.createDocumentFragment();
    for (let i = 0, end; i < this.#rows.length; i = end) {
      end = i + 1;
      while (!this.#shown.has(i) && end < this.#rows.length && !this.#shown.has(end)) end++;
      // A gap of one unchanged line would take as much room as the line.
      const isDrawn = this.#shown.has(i) || (end === i + 1 && !this.#rows[i].kind);
      nodes.append(...(isDrawn ? this.#nodesOf(i) : [this.#gapNode(i, end)]));
    }
    this.#body.replaceChildren(nodes);
  }

  #nodesOf(i) {
    if (!this.#nodes.has(i)) this.#nodes.set(i, rowNodes(this.#rows[i]));
    return this.#nodes.get(i);
  }

  #gapNode(start, end) {
    const click = () => {
      for (let i = start; i < Math.min(end, start + ROWS_AT_ONCE); i++) this.#shown.add(i);
      this.#draw();
      this.#nodesOf(start)[0].focus({ preventScroll: true });
    };
    const button = element(
      "button",
      { type: "button", click },
      gapLabel(this.#rows.slice(start, end)),
    );
    return element("tr.gap", {}, element("td", { colspan: 4 }, button));
  }
}

function gapLabel(rows) {
  const stops = rows.filter(isStop).length;
  const changed = rows.filter((row) => row.kind).length;
  const lines = counted(rows.length, "line");
  if (stops) return `Show more: ${lines}, ${stops} with findings or rewrites`;
  if (changed) return `Show ${lines}, ${changed} with plain renames`;
  return `Show ${counted(rows.length, "unchanged line")}`;
}

function rowNodes(row) {
  const flags = row.findings.map(({ column, cause }) => ({
    ...rangeAt(row.old.text, column),
    name: `flagged.${cause.severity}`,
  }));
  const cells = [lineCells(row.old, "old", "del", flags), lineCells(row.new, "new", "ins", [])];
  const code = element(row.kind ? `tr.changed.${row.kind}` : "tr", { tabindex: -1 }, cells);
  if (!row.findings.length) return [code];
  const distinct = new Map(row.findings.map((finding) => [finding.message, finding]));
  const remarks = element(
    "td",
    { colspan: 4, id: `line-${row.old.number}` },
    [...distinct.values()].map(findingNode),
  );
  code.setAttribute("aria-describedby", remarks.id);
  return [code, element("tr.remarks", {}, remarks)];
}

function lineCells(line, side, markTag, flags) {
  if (!line) return [element(`td.number.absent.${side}`), element("td.absent")];
  const layers = [
    { tag: markTag, ranges: line.marks },
    { tag: "span", ranges: flags },
    { tag: "span", ranges: line.tokens },
  ];
  let label = String(line.number);
  if (side === "old") {
    label = element("a", { href: link({ ...currentRoute(), line: label }), tabindex: -1 }, label);
  }
  return [
    element(`td.number.${side}`, {}, label),
    element(`td.code.${side}`, {}, codeNodes(line.text, layers)),
  ];
}
