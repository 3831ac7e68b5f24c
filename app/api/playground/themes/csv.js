// Reads a CSV or TSV file as people save it: any delimiter, a title above the header, empty rows.
// The page must list the columns before anything is sent, so it cannot leave this to the service.

const DELIMITERS = [",", ";", "\t", "|"];
const LOOKAHEAD = 200; // rows, in which to find the delimiter and the header

// Gives the `columns`' names, the `rows` as { line, cells }, and the `faultyLines` that were left out.
export function readTable(bytes) {
  const text = decode(bytes);
  if (text.slice(0, 2000).match(/[\0-\x08]/g)?.length > 2) throw new Error("This is not a CSV file. Save the table as CSV, and open that.");
  const rows = rowsOf(text, delimiterOf(text));
  const start = headerPlace(rows.slice(0, LOOKAHEAD));
  const header = rows[start]?.cells ?? [];
  const width = header.findLastIndex(Boolean) + 1;
  const body = rows.slice(start + 1).filter(({ cells }) => cells.some((cell, at) => cell !== header[at]));
  const fits = ({ cells }) => cells.length >= width && !cells.slice(width).some(Boolean);
  if (!body.some(fits)) throw new Error("The table needs a header, and under it at least one row with as many cells.");
  return { columns: header.slice(0, width), rows: body.filter(fits), faultyLines: body.filter((row) => !fits(row)).map(({ line }) => line) };
}

// As the service does: by the byte-order mark, or else as UTF-8 if it mostly is, or as Windows-1252.
function decode(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[new Uint8Array(bytes.slice(0, 2)).join()];
  const text = new TextDecoder(marked).decode(bytes);
  const [bad, good] = [/\ufffd/g, /[^\0-\x7f\ufffd]/g].map((pattern) => text.match(pattern)?.length ?? 0);
  return bad <= good ? text : new TextDecoder("windows-1252").decode(bytes);
}

// The rows that are not empty. Without a delimiter, each has one cell.
function rowsOf(text, delimiter = "\x1f", most = Infinity) {
  const end = `[${delimiter}]|\\r*\\n|\\r|$`;
  const cellPattern = new RegExp(`(?: *"([^"]*(?:""[^"]*)*)" *|([^${delimiter}\\r\\n]*))(${end})`, "gy");
  const rows = [];
  let line = 1;
  let row = { line, cells: [] };
  for (const [whole, quoted, plain, ending] of text.matchAll(cellPattern)) {
    row.cells.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    line += whole.match(/\r*\n|\r/g)?.length ?? 0;
    if (ending === delimiter) continue;
    if (row.cells.some(Boolean)) rows.push(row);
    if (rows.length === most) break;
    row = { line, cells: [] };
  }
  return rows;
}

// The one that cuts most rows into the same number of cells, if any does.
function delimiterOf(text) {
  const readings = DELIMITERS.map((delimiter) => {
    const widths = rowsOf(text, delimiter, LOOKAHEAD).map(({ cells }) => cells.length);
    return { delimiter, share: isOneColumn(widths) ? 0 : shareAlike(widths) };
  });
  return readings.filter(({ share }) => share >= 0.5).sort((a, b) => b.share - a.share)[0]?.delimiter;
}

function shareAlike(widths) {
  const alike = Map.groupBy(widths.filter((width) => width > 1), Number).values();
  return Math.max(0, ...Array.from(alike, (rows) => rows.length)) / widths.length;
}

// A list of sentences has commas too, but not in its header, nor in every row.
function isOneColumn(widths) {
  const fromFirstCut = widths.slice(widths.findIndex((width) => width > 1));
  return widths[0] === 1 && fromFirstCut.filter((width) => width === 1).length > 0.1 * fromFirstCut.length;
}

// A title fills few of a row's cells. A header may leave the first one empty, as pandas does.
function headerPlace(rows) {
  const filled = rows.map(({ cells }) => cells.filter(Boolean).length + Number(!cells[0]));
  const usual = filled.toSorted((a, b) => a - b)[Math.floor(filled.length / 2)];
  return filled.findIndex((count) => count > (2 / 3) * usual);
}
