// The shell commands that do what the page has just done.

import { apiKey, formFields } from "./api.js";
import { byId } from "./dom.js";

const quote = (text) => (/^[\w./:=@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);
const continued = (parts) => parts.join(" \\\n  ");

// `source` is a string or a File, and `requests` holds the parameters of each command.
export function showCurl(source, requests) {
  const notes = [
    apiKey() && "First set API_KEY to your key: export API_KEY=…",
    source instanceof File && `Run it in the folder of ${source.name}.`,
  ];
  const commands = requests.map((parameters) => curl(source, parameters));
  show("The same with curl", notes.filter(Boolean).join("\n"), commands.join("\n\n"));
}

export function showThemesCommand(fileName, parameters) {
  const flags = Object.entries(parameters).flatMap(([name, values]) => [values].flat().map((value) => flag(name, value)));
  const command = continued([`topicrank themes ${quote(`./${fileName}`)}`, ...flags]);
  show("With the command", "It takes a table of any size, and spreadsheets too.", command);
}

function curl(source, parameters) {
  const address = new URL(source instanceof File ? "extract/file" : "extract", location.href);
  const parts = [`curl ${quote(address.href)}`];
  if (apiKey()) parts.push('-H "X-API-Key: ${API_KEY:?Set API_KEY to your key}"');
  if (source instanceof File) {
    const fields = formFields(parameters).map(([name, value]) => `--form-string ${quote(`${name}=${value}`)}`);
    return continued([...parts, `-F ${quote(`file=@${JSON.stringify(source.name)}`)}`, ...fields]);
  }
  // The body goes to standard input, since an argument holds only 128 KB.
  const body = JSON.stringify({ ...parameters, text: source });
  return continued([...parts, `-H 'Content-Type: application/json' --data-binary @- <<'JSON'\n${body}\nJSON`]);
}

function flag(name, value) {
  const option = { n: "-n", stop_words: "--stop-word" }[name] ?? `--${name.replaceAll("_", "-")}`;
  return value === true ? option : `${option} ${quote(String(value))}`;
}

function show(title, note, command) {
  byId("command-title").textContent = title;
  byId("command-note").textContent = note;
  byId("command").textContent = command;
  byId("copy").textContent = "Copy";
}

byId("copy").addEventListener("click", async () => {
  getSelection().selectAllChildren(byId("command"));
  // Browsers offer the clipboard only over HTTPS and on localhost.
  const copied = await navigator.clipboard?.writeText(`${byId("command").textContent}\n`).then(() => true, () => false);
  byId("copy").textContent = copied ? "Copied" : "Selected: press Ctrl+C";
});
