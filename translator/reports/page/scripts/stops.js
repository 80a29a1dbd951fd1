// The places of a diff that a reviewer should read: findings, and runs of rewritten lines.

export const needsReading = (row) => row.kind === "rewrite" || row.findings.length > 0;

/** Each stop is the rows from `start` up to `end`. Every line with findings starts its own. */
export function findStops(rows) {
  const stops = [];
  rows.forEach((row, i) => {
    if (!needsReading(row)) return;
    if (row.findings.length || rows[i - 1]?.kind !== "rewrite") stops.push({ start: i });
    stops.at(-1).end = i + 1;
  });
  return stops;
}

/** The first stop that reaches past a boundary between rows, going down (1) or up (-1). Wraps. */
export function stopBeyond(stops, boundary, direction) {
  return direction > 0
    ? (stops.find((stop) => stop.end > boundary) ?? stops[0])
    : (stops.findLast((stop) => stop.start < boundary) ?? stops.at(-1));
}
