// Pairs the lines of a file with those of its translation. xlate knows what it changed, so nothing
// is guessed as a general diff would have to.

const KINDS = ["rewrite", "rename", "include"]; // from the one that needs most thought

class Side {
  done = [];
  open = Side.line(1);

  static line(number) {
    return { number, text: "", marks: [], tokens: [] };
  }

  add(text, kind) {
    text.split("\n").forEach((part, i) => {
      if (i) this.endLine();
      const start = this.open.text.length;
      if (kind && part) this.open.marks.push({ start, end: start + part.length, name: kind });
      this.open.text += part;
    });
  }

  endLine() {
    this.open.text = this.open.text.replace(/\r$/, "");
    this.done.push(this.open);
    this.open = Side.line(this.open.number + 1);
  }
}

/** A row has `old` and `new` lines, one of which may be missing, and a `kind` if they differ. */
export function buildRows(pieces) {
  const rows = [];
  const sides = [new Side(), new Side()];
  let kinds = [];

  function pairUp() {
    const [olds, news] = sides.map((side) => side.done.splice(0));
    for (let i = 0; i < Math.max(olds.length, news.length); i++) {
      rows.push(pairOf(olds[i], news[i], kinds));
    }
    kinds = [];
  }

  for (const piece of pieces) {
    if (typeof piece === "string") {
      piece.split("\n").forEach((part, i) => {
        if (i) {
          for (const side of sides) side.endLine();
          pairUp();
        }
        for (const side of sides) side.add(part);
      });
    } else {
      sides.forEach((side, i) => side.add(piece[i], piece[2]));
      kinds.push(piece[2]);
      // Whole lines that are added or removed stand alone.
      if (sides.every((side) => !side.open.text)) pairUp();
    }
  }
  for (const side of sides) if (side.open.text) side.endLine();
  pairUp();
  return rows;
}

/** A row's name in the address. One that only the translation has goes by its number there. */
export const lineOf = (row) => (row.old ? String(row.old.number) : `new${row.new.number}`);

function pairOf(oldLine, newLine, kindsNearby) {
  const row = { old: oldLine, new: newLine, findings: [] };
  if (oldLine?.text === newLine?.text) return row;
  const own = [oldLine, newLine].flatMap((line) => line?.marks ?? []).map((mark) => mark.name);
  row.kind = KINDS.find((kind) => (own.length ? own : kindsNearby).includes(kind)) ?? "rewrite";
  return row;
}
