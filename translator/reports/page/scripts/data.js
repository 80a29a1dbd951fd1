// The report's data, which page_data.py wrote into the page.

import { byId } from "./dom.js";

const index = JSON.parse(byId("index").textContent);

export const libraryTitles = new Map(index.libraries);
export const guidanceByCode = new Map(index.guidance);

/** For each target: its files and causes, both of which list their findings. */
export const ports = new Map(
  Object.entries(index.targets).map(([target, port]) => [target, linkUp(target, port)]),
);

function linkUp(target, port) {
  for (const file of port.files)
    Object.assign(file, { findings: [], error: 0, warning: 0, note: 0 });
  for (const cause of port.causes) {
    cause.findings = cause.findings.map(([fileNumber, line, column, source, ...phrases]) => {
      const file = port.files[fileNumber];
      const [message, subject, library] = phrases.map((phrase) => index.phrases[phrase]);
      const finding = { cause, file, line, column, source, message, subject, library };
      file.findings.push(finding);
      file[cause.severity] += 1;
      return finding;
    });
  }
  return { ...port, target };
}

/** Gives each file whose text the report holds its `pieces`. */
export async function loadPieces(files) {
  const unread = files.filter((file) => file.diff !== undefined && !file.pieces);
  await Promise.all(unread.map(async (file) => (file.pieces = await storedPieces(file))));
}

/** Text that stays, and [old, new, kind] for each change. A long list is deflated, in base 64. */
function storedPieces(file) {
  const stored = JSON.parse(byId(`diff-${file.diff}`).textContent);
  if (typeof stored !== "string") return stored;
  const bytes = Uint8Array.from(atob(stored), (character) => character.charCodeAt(0));
  return new Response(
    new Response(bytes).body.pipeThrough(new DecompressionStream("deflate")),
  ).json();
}
