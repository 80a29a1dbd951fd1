// The findings, grouped by cause. A cause's places are drawn when it is opened.

import { guidanceByCode, libraryTitles } from "./data.js";
import {
  byId,
  capitalised,
  counted,
  drawInBatches,
  element,
  messageNodes,
  number,
  pathNodes,
} from "./dom.js";
import { isInFolder, matcher, showFilters, showStatus } from "./filters.js";
import { codeNodes, rangeAt } from "./highlight.js";
import { amendRoute, linkTo } from "./route.js";

const MOST_OPEN_AT_FIRST = 3;
const PLACES_AT_FIRST = 30;
const MOST_NAMES = 12;

export function showFindings(port, route) {
  const section = byId("findings");
  const all = port.causes.flatMap((cause) => cause.findings);
  const libraries = new Set(all.map((finding) => finding.library));
  showFilters(section.querySelector("form"), route, {
    library: [...libraryTitles].filter(([name]) => libraries.has(name)),
    code: [...new Set(port.causes.map((cause) => cause.code))].sort().map((code) => [code, code]),
  });
  const groups = selectFindings(port, route);
  const count = groups.reduce((sum, findings) => sum + findings.length, 0);
  const share = count < all.length ? `${number(count)} of ` : "";
  showStatus(
    section,
    route,
    `${share}${counted(all.length, "finding")}, from ${counted(groups.length, "cause")}`,
  );
  const list = element("div.sheet");
  const more = drawInBatches(list, groups, (each) =>
    causeNode(each, groups.length <= MOST_OPEN_AT_FIRST),
  );
  const nothing = element(
    "p.notice",
    {},
    all.length ? "No finding matches." : "There are no findings.",
  );
  section.querySelector(".results").replaceChildren(count ? list : nothing, more);
}

function selectFindings(port, route) {
  const matches = matcher(route.q);
  const allows = (key, value) => !route[key] || route[key] === value;
  const isWanted = ({ cause, file, line, library, message, source }) =>
    allows("library", library) &&
    isInFolder(file.path, route.folder) &&
    matches(message, `${file.path}:${line}`, source, cause.code, libraryTitles.get(library));
  return port.causes
    .filter(
      ({ id, severity, code }) =>
        allows("cause", id) && allows("severity", severity) && allows("code", code),
    )
    .map((cause) => cause.findings.filter(isWanted))
    .filter((findings) => findings.length);
}

/** [value, count] pairs, commonest first. */
function commonest(values) {
  const counts = new Map();
  for (const value of values) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function causeNode(findings, isOpen) {
  const { cause } = findings[0];
  const { message } = findings.find((each) => each.message === cause.message) ?? findings[0];
  const names = commonest(findings.map((finding) => finding.subject));
  const libraries = commonest(findings.map((finding) => libraryTitles.get(finding.library)));
  const facts = [cause.code, libraries.map(([title]) => title).join(", ")];
  if (names.length > 1) facts.push(counted(names.length, "name"));
  const files = new Set(findings.map((finding) => finding.file)).size;
  const summary = element(
    "summary",
    {},
    element(`span.badge.${cause.severity}`, {}, capitalised(cause.severity)),
    element("span.message", {}, messageNodes(message), element("small", {}, facts.join(" · "))),
    element("span.extent", {}, `${counted(findings.length, "place")} in ${counted(files, "file")}`),
  );
  const fill = () =>
    details.childElementCount === 1 && details.append(causeBody(findings, names, message));
  const details = element("details.cause", { toggle: fill }, summary);
  if (isOpen) {
    details.open = true;
    fill();
  }
  return details;
}

function causeBody(findings, names, shownMessage) {
  const { cause } = findings[0];
  const places = element("div");
  const unquoted = (message) => message.replace(/`[^`]*`/g, "");
  const lines = byLine(findings);
  const drawLine = (onLine, i) => {
    const { file, message } = onLine[0];
    const heading = file !== lines[i - 1]?.[0].file && element("h3", {}, pathNodes(file.path));
    return element(
      "div",
      {},
      heading,
      placeNode(onLine, unquoted(message) !== unquoted(shownMessage)),
    );
  };
  const more = drawInBatches(places, lines, drawLine, PLACES_AT_FIRST);
  return element(
    "div.cause-body",
    {},
    guidanceNode(cause),
    names.length > 1 && namesNode(names),
    places,
    more,
  );
}

function byLine(findings) {
  const lines = [];
  for (const finding of findings) {
    const previous = lines.at(-1)?.[0];
    if (previous?.file !== finding.file || previous.line !== finding.line) lines.push([]);
    lines.at(-1).push(finding);
  }
  return lines;
}

function guidanceNode(cause) {
  const guidance = guidanceByCode.get(cause.code);
  const paragraph = (title, text) => element("p", {}, element("b", {}, title), messageNodes(text));
  return element(
    "div.guidance",
    {},
    guidance && [paragraph("Why: ", guidance.why), paragraph("What to do: ", guidance.remedy)],
    element("a", { href: linkTo("findings", { cause: cause.id }) }, "Link to this cause"),
  );
}

function namesNode(names) {
  const buttons = names.slice(0, MOST_NAMES).map(([name, count]) => {
    const attributes = { type: "button", click: () => amendRoute({ q: name }) };
    return element(
      "button",
      attributes,
      element("code", {}, name),
      element("small", {}, number(count)),
    );
  });
  const rest = names.length - buttons.length;
  return element(
    "div.names",
    {},
    buttons,
    rest > 0 && element("small", {}, `and ${number(rest)} more`),
  );
}

/** A line of code that links to its diff. `findings` are those of one cause on that line. */
export function placeNode(findings, withMessage) {
  const { cause, file, line, message, source } = findings[0];
  const ranges = findings.map(({ column }) => ({
    ...rangeAt(source, column),
    name: cause.severity,
  }));
  const code = element(
    "code",
    {},
    codeNodes(source, [{ tag: "mark", ranges }], source.length - source.trimStart().length),
  );
  return element(
    "a.place",
    { href: linkTo("file", { path: file.path, line }) },
    element("span", {}, String(line)),
    element("span", {}, code, withMessage && element("small", {}, messageNodes(message))),
  );
}
