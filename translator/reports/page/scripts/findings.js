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
import { fileListNodes, selectFiles } from "./files.js";
import { isInFolder, showFilters, showStatus } from "./filters.js";
import { codeNodes, rangeAt } from "./highlight.js";
import { currentRoute, link, linkTo } from "./route.js";
import { findingMatches, wordsOf } from "./search.js";

const MOST_OPEN_AT_FIRST = 3;
const PLACES_AT_FIRST = 30;
const NAMES_AT_FIRST = 12;

export function showFindings(port, route, visit) {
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
  const chosen = port.causes.find((cause) => cause.id === route.cause);
  showStatus(
    section,
    route,
    `${share}${counted(all.length, "finding")}, from ${counted(groups.length, "cause")}`,
    { cause: chosen && headline(chosen.findings).replaceAll("`", "") },
  );
  visit.nodes ??= [...causeListNodes(groups, all.length), ...searchedFileNodes(port, route)];
  section.querySelector(".results").replaceChildren(...visit.nodes);
}

function causeListNodes(groups, total) {
  if (!groups.length) {
    return [element("p.notice", {}, total ? "No finding matches." : "There are no findings.")];
  }
  const list = element("div.sheet");
  const isOpen = groups.length <= MOST_OPEN_AT_FIRST;
  return [list, drawInBatches(list, groups, (each) => causeNode(each, isOpen))];
}

/** A search also finds code that has no finding, whatever the filters of findings are. */
function searchedFileNodes(port, { target, fold, q }) {
  if (!wordsOf(q).length) return [];
  const route = { view: "files", target, fold, q };
  const entries = selectFiles(port, route);
  const heading = `The search hits ${counted(entries.length, "file")}`;
  return entries.length
    ? [element("h3.searched", {}, heading), ...fileListNodes(port, route, entries)]
    : [];
}

/** The findings that the route's filters leave, as a list for each cause. */
export function selectFindings(port, route) {
  const words = wordsOf(route.q);
  const allows = (key, value) => !route[key] || route[key] === value;
  const isWanted = (finding) =>
    allows("library", finding.library) &&
    allows("name", finding.subject) &&
    isInFolder(finding.file.path, route.folder) &&
    findingMatches(words, finding);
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

const exampleOf = (findings) =>
  findings.find((each) => each.message === each.cause.message) ?? findings[0];

/** As `Cause.headline` in causes.py. */
function headline(findings) {
  const { message, subject } = exampleOf(findings);
  const others = commonest(findings.map((finding) => finding.subject)).length - 1;
  if (subject && others) {
    const quoted = `\`${subject}\``;
    return message.replace(quoted, () => `${quoted} (and ${counted(others, "more name")})`);
  }
  return findings.every((each) => each.message === message) ? message : `For example: ${message}`;
}

function causeNode(findings, isOpen) {
  const { cause, message } = exampleOf(findings);
  const names = commonest(findings.map((finding) => finding.subject));
  const libraries = commonest(findings.map((finding) => libraryTitles.get(finding.library)));
  const facts = [cause.code, libraries.map(([title]) => title).join(", ")];
  const files = new Set(findings.map((finding) => finding.file)).size;
  const summary = element(
    "summary",
    {},
    element(`span.badge.${cause.severity}`, {}, capitalised(cause.severity)),
    element(
      "span.message",
      {},
      messageNodes(headline(findings)),
      element("small", {}, facts.join(" · ")),
    ),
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
  const chips = element("span");
  const drawChip = ([name, count]) =>
    element(
      "a.chip",
      { href: link({ ...currentRoute(), name }) },
      element("code", {}, name),
      element("small", {}, number(count)),
    );
  return element("div.names", {}, chips, drawInBatches(chips, names, drawChip, NAMES_AT_FIRST));
}

/** The link to a finding's line. It keeps the list's filters, for the next and previous file. */
export function linkToFinding(route, { cause, file, line }) {
  return link({ ...route, view: "file", path: file.path, line, from: cause.id });
}

/** A line of code that links to its diff. `findings` are those of one cause on that line. */
export function placeNode(findings, withMessage) {
  const { cause, line, message, source } = findings[0];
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
    { href: linkToFinding(currentRoute(), findings[0]) },
    element("span", {}, String(line)),
    element("span", {}, code, withMessage && element("small", {}, messageNodes(message))),
  );
}
