// Draws a line of code with its syntax, its changes and the places of its findings.

import { element } from "./dom.js";

const C_KEYWORDS = `alignas asm auto bool break case catch char class const constexpr continue
  decltype default delete do double else enum explicit extern false float for friend goto if inline
  int long namespace new noexcept nullptr operator private protected public return short signed
  sizeof static struct switch template this throw true try typedef typename union unsigned using
  virtual void volatile while __global__ __device__ __host__ __shared__ __constant__ __managed__
  __forceinline__ __restrict__`.split(/\s+/);
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const C_SYNTAX = new RegExp(
  String.raw`(?<comment>//.*|/\*[^]*?(?:\*/|(?![^])))` +
    String.raw`|(?<literal>${STRING}|\b\d[\w.']*)` +
    String.raw`|(?<keyword>^[ \t]*#[ \t]*\w+|\b(?:${C_KEYWORDS.join("|")})\b)`,
  "gm",
);
const SCRIPT_SYNTAX = new RegExp(`(?<comment>#.*)|(?<literal>${STRING})`, "g");
const SCRIPT_NAME = /(?:makefile[^/]*|CMakeLists\.txt|\.(?:cmake(?:\.in)?|mk|make?|py|sh|bash))$/i;
// As `visible` in text.py: what could hide or reorder code is spelled out.
const UNSEEN =
  /([\0-\x08\x0a-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff])/;

/** Gives each line its `tokens`. A comment may span lines, so a whole side is read at once. */
export function addSyntax(lines, path) {
  const syntax = SCRIPT_NAME.test(path) ? SCRIPT_SYNTAX : C_SYNTAX;
  let first = 0;
  let lineStart = 0;
  for (const match of lines
    .map((line) => line.text)
    .join("\n")
    .matchAll(syntax)) {
    const name = Object.keys(match.groups).find((group) => match.groups[group]);
    const end = match.index + match[0].length;
    while (lineStart + lines[first].text.length < match.index) {
      lineStart += lines[first++].text.length + 1;
    }
    for (let i = first, start = lineStart; start < end; start += lines[i++].text.length + 1) {
      lines[i].tokens.push({ start: match.index - start, end: end - start, name });
    }
  }
}

/** The name, header or string at a column, which counts code points from 1. */
export function rangeAt(text, column) {
  const start = [...text].slice(0, column - 1).join("").length;
  const token = /^(?:<[\w./+-]+>|"[^"]*"|\w+(?:::\w+)*|[^]?)/u.exec(text.slice(start));
  return { start, end: start + token[0].length };
}

/**
 * Each layer is `{tag, ranges}`, outermost first. Its ranges are in order, and each one's `name`
 * becomes a class.
 */
export function codeNodes(text, layers, start = 0, end = text.length) {
  if (!layers.length) return withUnseenSpelledOut(text.slice(start, end));
  const [{ tag, ranges }, ...inner] = layers;
  const nodes = [];
  for (const range of ranges) {
    const [from, to] = [Math.max(range.start, start), Math.min(range.end, end)];
    if (from >= to) continue;
    nodes.push(codeNodes(text, inner, start, from));
    nodes.push(element(`${tag}.${range.name}`, {}, codeNodes(text, inner, from, to)));
    start = to;
  }
  return [...nodes, codeNodes(text, inner, start, end)].flat();
}

function withUnseenSpelledOut(text) {
  return text.split(UNSEEN).map((part, i) => {
    if (i % 2 === 0) return part;
    const digits = part.charCodeAt(0).toString(16).padStart(4, "0");
    return element("span.unseen", {}, part < "\x80" ? `\\x${digits.slice(2)}` : `\\u${digits}`);
  });
}
