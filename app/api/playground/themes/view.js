// The themes of a table: sends its chosen columns to the service, and shows what comes back.

import { call } from "../api.js";
import { showThemesCommand } from "../commands.js";
import { byId } from "../dom.js";
import { bytesOf } from "../files.js";
import { inPlainWords } from "../messages.js";
import { chosen, readSettings } from "../settings.js";
import { showWarnings } from "../warnings.js";
import { counted, firstFew, number } from "../wording.js";
import { themeCards } from "./cards.js";
import { chosenColumns, showColumns } from "./columns.js";
import { readTable } from "./csv.js";
import { EXAMPLE } from "./example.js";

let opened; // A file that is still to be read.
let table; // The last one that could be, with its `name`.

export const action = "Find themes";
export const isTable = (file) => /\.(csv|tsv|xls[xm]?|ods)$/i.test(file.name);
export const hasSource = () => Boolean(opened ?? table);

export function open(file) {
  opened = file;
}

export async function find({ limits }, signal) {
  if (opened) await readOpened(signal);
  if (!table) throw new Error("Open a CSV file, or try the example.");
  const { text, group } = chosenColumns();
  const parameters = { n: byId("theme-count").valueAsNumber, ...chosen("group_by", "date_order"), ...readSettings() };
  const rows = evenSample(table.rows, limits.max_documents);
  const documents = rows.map(({ line, cells }) => ({ id: `line ${line}`, text: cells[text], group: cells[group] || undefined }));
  const answer = await call("themes", { ...parameters, documents }, signal);

  showWarnings(answer.warnings);
  byId("themes").replaceChildren(...themeCards(answer, table.columns[group]));
  const grouping = group !== undefined && { group_column: table.columns[group] };
  showThemesCommand(table.name, { text_column: table.columns[text], ...grouping, ...parameters });
  return summary(answer, rows.length);
}

async function readOpened(signal) {
  const file = opened;
  try {
    const bytes = await bytesOf(file);
    signal.throwIfAborted();
    table = { name: file.name, ...readTable(bytes) };
    showColumns(file.name, table);
  } catch (error) {
    throw new Error(`${file.name}: ${error.message}`);
  } finally {
    if (!signal.aborted) opened = undefined;
  }
}

// From the whole table, since its first rows may all be of one month or one product.
function evenSample(rows, most) {
  return rows.length <= most ? rows : Array.from({ length: most }, (_, at) => rows[Math.floor((at * rows.length) / most)]);
}

// Which rows the themes are of, and which they are not.
function summary({ documents, blank, failed, errors }, sent) {
  const { name, rows, faultyLines } = table;
  const sentences = [
    `Read ${counted(documents, "row")} of ${name}.`,
    sent < rows.length && `That is an even sample of its ${number(rows.length)}, since a request takes ${number(sent)}. The command below reads them all.`,
    faultyLines.length && `Left out, with more or fewer cells than the header: line ${firstFew(faultyLines, 5)}.`,
    blank && `Blank, and not counted: ${counted(blank, "row")}.`,
    failed && `${counted(failed, "row")} could not be read. The first is on ${errors[0].id}: ${inPlainWords(errors[0].detail)}`,
  ];
  return sentences.filter(Boolean).join(" ");
}

byId("example-table").addEventListener("click", () => {
  open(new File([EXAMPLE], "example.csv"));
  byId("form").requestSubmit();
});
