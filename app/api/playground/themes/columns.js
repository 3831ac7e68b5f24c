// A table's first rows, and the menus that choose its text and what to compare by.

import { byId, field, html } from "../dom.js";
import { counted } from "../wording.js";

const PREVIEWED_ROWS = 3;

export function showColumns(name, { columns, rows }) {
  const names = columns.map((column, at) => column || `Column ${at + 1}`);
  const choices = () => names.map((text, value) => html("option", { value }, text));
  byId("text-column").replaceChildren(...choices());
  byId("text-column").value = wordiestColumn(columns, rows);
  byId("group-column").replaceChildren(html("option", { value: "" }, "Nothing"), ...choices());

  const row = (tag, cells) => html("tr", {}, ...columns.map((_, at) => html(tag, {}, cells[at].slice(0, 200))));
  const first = rows.slice(0, PREVIEWED_ROWS).map(({ cells }) => row("td", cells));
  byId("preview").replaceChildren(html("table", {}, row("th", names), ...first));
  byId("table-note").textContent = `${name} has ${counted(rows.length, "row")} and ${counted(columns.length, "column")}.`;
  byId("table").hidden = false;
  showGrouping();
}

// The places of the chosen columns. `group` is undefined if there is none.
export function chosenColumns() {
  const group = byId("group-column").value;
  return { text: Number(byId("text-column").value), group: group ? Number(group) : undefined };
}

function wordiestColumn(columns, rows) {
  const words = columns.map((_, at) => rows.slice(0, 200).reduce((sum, { cells }) => sum + (cells[at].match(/\p{L}+/gu)?.length ?? 0), 0));
  return words.indexOf(Math.max(...words));
}

function showGrouping() {
  byId("group-by-field").hidden = !byId("group-column").value;
  byId("date-order-field").hidden = byId("group-by-field").hidden || !field("group_by").value;
}

byId("table").addEventListener("change", showGrouping);
