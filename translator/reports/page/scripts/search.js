// Finds a query's words in paths, in findings, and in the code on both sides of the diffs.

import { libraryTitles } from "./data.js";
import { buildRows, lineOf } from "./rows.js";

export const wordsOf = (query = "") => query.toLowerCase().split(/\s+/).filter(Boolean);

/** Whether the texts hold every word between them, in any case. */
function holdsWords(words, ...texts) {
  const text = words.length ? texts.join("\n").toLowerCase() : "";
  return words.every((word) => text.includes(word));
}

export function findingMatches(words, { cause, file, line, library, message, source }) {
  const title = libraryTitles.get(library);
  return holdsWords(words, message, `${file.path}:${line}`, source, cause.code, title);
}

/** The lines that match, as {line, number, text}: none if the path does, and null if nothing does. */
export function hitsIn(file, words) {
  if (holdsWords(words, file.path, file.outputPath)) return [];
  const hits = new Map();
  for (const row of mayMatch(file, words) ? buildRows(file.pieces) : []) {
    const side = [row.old, row.new].find((each) => each && holdsWords(words, file.path, each.text));
    if (side) hits.set(lineOf(row), { number: (row.old ?? row.new).number, text: side.text });
  }
  for (const finding of file.findings.filter((each) => findingMatches(words, each))) {
    const line = String(finding.line);
    if (!hits.has(line)) hits.set(line, { number: finding.line, text: finding.source });
  }
  const lines = [...hits].map(([line, hit]) => ({ line, ...hit }));
  return lines.length ? lines.sort((a, b) => a.number - b.number) : null;
}

/** Pairing lines is slow, and most files lack the words altogether. */
function mayMatch({ path, pieces }, words) {
  const side = (i) => pieces.map((each) => (typeof each === "string" ? each : each[i])).join("");
  return pieces && holdsWords(words, path, side(0), side(1));
}

/** Where the words stand in a line, in order. */
export function wordRanges(text, words) {
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return [...text.matchAll(new RegExp(escaped.join("|"), "gi"))].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
    name: "rename",
  }));
}
