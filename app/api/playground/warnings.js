// The parts of a document, or of a table's rows, that the service could not read.

import { byId, html } from "./dom.js";

export function showWarnings(warnings = []) {
  const lines = warnings.map(({ id, detail }) => html("li", {}, id === undefined ? detail : `${id}: ${detail}`));
  byId("warnings").hidden = !lines.length;
  byId("warnings").querySelector("ul").replaceChildren(...lines);
}
