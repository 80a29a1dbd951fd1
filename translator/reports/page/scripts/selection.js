// Keeps a selection in a diff to the side where it began, and copies it as plain lines of code.

export function connectSelection() {
  document.addEventListener("pointerdown", ({ target, button, shiftKey }) => {
    const table = target.closest(".diff");
    if (!table || button || shiftKey) return; // a menu or Shift works on the selection as it is
    table.dataset.side = ["old", "new"].find((side) => target.closest(`td.${side}`)) ?? "";
  });
  document.addEventListener("copy", (event) => {
    const selection = getSelection();
    const table = document.querySelector(".diff");
    const ends = [selection.anchorNode, selection.focusNode];
    if (!table?.dataset.side || !ends.every((node) => table.contains(node))) return;
    if (selection.isCollapsed) return;
    event.clipboardData.setData("text/plain", selectedLines(table, selection).join("\n"));
    event.preventDefault();
  });
}

function selectedLines(table, selection) {
  // Firefox splits a selection around what cannot be selected.
  const span = selection.getRangeAt(0).cloneRange();
  const last = selection.getRangeAt(selection.rangeCount - 1);
  span.setEnd(last.endContainer, last.endOffset);
  return [...table.querySelectorAll(`.code.${table.dataset.side}`)]
    .map((cell) => (cell.offsetParent ? cell : cell.parentNode.querySelector(".code"))) // on a phone
    .filter((cell) => span.intersectsNode(cell))
    .map((cell) => {
      const part = new Range();
      part.selectNodeContents(cell);
      if (cell.contains(span.startContainer)) part.setStart(span.startContainer, span.startOffset);
      if (cell.contains(span.endContainer)) part.setEnd(span.endContainer, span.endOffset);
      return part.toString();
    });
}
