// The side-by-side table. It draws the rows that matter, and the others when asked.

import { capitalised, counted, element, messageNodes } from "./dom.js";
import { addSyntax, codeNodes, rangeAt } from "./highlight.js";
import { currentRoute, link, linkTo } from "./route.js";
import { buildRows, lineOf } from "./rows.js";
import { findStops, needsReading, stopBeyond } from "./stops.js";

const CONTEXT_ROWS = 3;
const ROWS_AT_ONCE = 600;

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
  #stops;
  #rowOfLine;
  #shown = new Set();
  #nodes = new Map();
  #drawn = []; // {start, end, nodes} for each row and gap
  #marked; // {start, end}: the stop or the line that the reader is at
  #anchor; // the row that folding kept still
  #body = element("tbody");

  constructor(file, target, foldRenames) {
    this.#rows = buildRows(file.pieces);
    this.#rowOfLine = new Map(this.#rows.map((row, i) => [lineOf(row), i]));
    for (const side of ["old", "new"]) {
      addSyntax(this.#rows.map((row) => row[side]).filter(Boolean), file.path);
    }
    for (const finding of file.findings.toSorted((a, b) => a.column - b.column)) {
      const row = this.#rows[this.#rowOfLine.get(String(finding.line))];
      (row?.findings ?? this.unplaced).push(finding);
    }
    this.#stops = findStops(this.#rows);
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
    this.#fold(foldRenames);
    this.#draw();
  }

  /** Which stop is marked, from 1, or else 0. */
  get progress() {
    return { position: this.#stops.indexOf(this.#marked) + 1, total: this.#stops.length };
  }

  /** Folds or unfolds, and keeps still what is being read. The screen starts at `screenTop`. */
  refold(foldRenames, screenTop) {
    // A short, folded page cannot always hold the row still. Unfolding at once puts it back.
    if (this.#anchor?.scroll !== scrollY) this.#anchor = this.#rowBeingRead(screenTop);
    const anchor = this.#anchor;
    const focus = document.activeElement;
    this.#fold(foldRenames);
    for (const kept of [anchor, this.#marked]) if (kept) this.#reveal(kept.start);
    this.#draw();
    focus.focus({ preventScroll: true });
    if (!anchor) return;
    scrollBy(0, edgesOf(anchor).top - anchor.top);
    anchor.scroll = scrollY;
  }

  /** Marks a line, or the stop that it belongs to. Returns its row, if the file has that line. */
  markLine(line) {
    const i = this.#rowOfLine.get(line);
    if (i === undefined) return null;
    const stop = this.#stops.find(({ start, end }) => start <= i && i < end);
    return this.#mark(stop ?? { start: i, end: i + 1 }, i);
  }

  /**
   * Moves to the next stop (1) or the previous one (-1), and returns its line. Once the reader has
   * scrolled away from the mark, the stops on screen come first.
   */
  step(direction, screenTop) {
    const parts = this.#onScreen(screenTop);
    const [top, bottom] = [parts[0]?.start ?? 0, parts.at(-1)?.end ?? 0];
    const marked = this.#marked;
    const seesMark = marked && marked.start < bottom && marked.end > top;
    const [downFrom, upFrom] = seesMark ? [marked.end, marked.start] : [top, bottom];
    const stop = stopBeyond(this.#stops, direction > 0 ? downFrom : upFrom, direction);
    this.#mark(stop, stop.start).scrollIntoView({ block: "center" });
    return lineOf(this.#rows[stop.start]);
  }

  #fold(foldRenames) {
    this.#shown.clear();
    this.table.classList.toggle("folded", foldRenames);
    this.#rows.forEach((row, i) => {
      const matters = needsReading(row) || (row.kind && !foldRenames);
      if (matters && this.#shown.size < ROWS_AT_ONCE) this.#reveal(i);
    });
  }

  #onScreen(screenTop) {
    return this.#drawn.filter((part) => {
      const { top, bottom } = edgesOf(part);
      return bottom > screenTop && top < innerHeight;
    });
  }

  /** The marked row, or else a stop, or else the middle row. The top of the page needs none. */
  #rowBeingRead(screenTop) {
    const rows = this.#onScreen(screenTop).filter((part) => !part.isGap);
    const stop = rows.find((part) => needsReading(this.#rows[part.start]));
    const unmarked = scrollY > 0 && (stop ?? rows[Math.floor(rows.length / 2)]);
    const row = rows.find((part) => this.#isMarked(part.start)) ?? unmarked;
    return row ? { ...row, top: edgesOf(row).top } : null;
  }

  #isMarked(i) {
    return this.#marked?.start <= i && i < this.#marked?.end;
  }

  #mark(range, focused) {
    this.#marked = range;
    this.#anchor = null;
    const count = this.#shown.size;
    const end = Math.min(range.end, focused + ROWS_AT_ONCE);
    for (let i = focused; i < end; i++) this.#reveal(i);
    if (this.#shown.size > count) this.#draw();
    for (const [i, [node]] of this.#nodes) node.classList.toggle("linked", this.#isMarked(i));
    const [node] = this.#nodesOf(focused);
    node.focus({ preventScroll: true });
    return node;
  }

  #reveal(i) {
    const last = Math.min(i + CONTEXT_ROWS, this.#rows.length - 1);
    for (let near = Math.max(i - CONTEXT_ROWS, 0); near <= last; near++) this.#shown.add(near);
  }

  #draw() {
    const fragment = document.createDocumentFragment();
    this.#drawn = [];
    for (let i = 0, end; i < this.#rows.length; i = end) {
      end = i + 1;
      while (!this.#shown.has(i) && end < this.#rows.length && !this.#shown.has(end)) end++;
      // A gap of one unchanged line would take as much room as the line.
      const isGap = !this.#shown.has(i) && (end > i + 1 || Boolean(this.#rows[i].kind));
      const nodes = isGap ? [this.#gapNode(i, end)] : this.#nodesOf(i);
      this.#drawn.push({ start: i, end, isGap, nodes });
      fragment.append(...nodes);
    }
    this.#body.replaceChildren(fragment);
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

function edgesOf({ nodes }) {
  const [first, last] = [nodes[0], nodes.at(-1)].map((node) => node.getBoundingClientRect());
  return { top: first.top, bottom: last.bottom };
}

function gapLabel(rows) {
  const stops = rows.filter(needsReading).length;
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
