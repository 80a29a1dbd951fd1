// Keeps long charts to their first rows until the reader asks for all.

import { element, number } from "./dom.js";

const CHART_ROWS = 12;

export function shortenCharts() {
  for (const chart of document.querySelectorAll(".chart")) {
    const rows = [...chart.tBodies[0].rows];
    const rest = rows.slice(CHART_ROWS);
    if (rest.length < 2) continue;
    const click = ({ target }) => {
      for (const row of rest) row.hidden = false;
      target.remove();
      rest[0].querySelector("a").focus();
    };
    for (const row of rest) row.hidden = true;
    chart.after(
      element(
        "button.more",
        { type: "button", click },
        `All ${number(rows.length)} ${chart.dataset.noun}`,
      ),
    );
  }
}
