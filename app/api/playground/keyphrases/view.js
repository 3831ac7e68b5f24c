// The keyphrases of one document: asks the service for each method's list and graph, and shows them.

import { call, formFields, Refusal } from "../api.js";
import { showCurl } from "../commands.js";
import { Concordance } from "../concordance.js";
import { byId } from "../dom.js";
import { bytesOf } from "../files.js";
import { namesAControl } from "../messages.js";
import { readSettings } from "../settings.js";
import { showWarnings } from "../warnings.js";
import { languageName } from "../wording.js";
import { graphCards } from "./graph.js";
import { tickedMethods } from "./methods.js";
import { Pointer } from "./pointer.js";
import { rankingCards, sharedSummary } from "./rankings.js";
import { currentSource, useFile, useText } from "./source.js";
import { Subject } from "./subject.js";

const GRAPH_VERTICES = 14;

export const action = "Extract keyphrases";
export const open = useFile;

export function hasSource() {
  const { content } = currentSource();
  return content instanceof File || content.trim() !== "";
}

export async function find(service, signal) {
  if (!hasSource()) throw new Error("Paste some text, open a file, or try an example.");
  const { name, content } = currentSource();
  const methods = tickedMethods({ n: byId("keyphrase-count").valueAsNumber, ...readSettings() });
  if (!methods.length) throw new Error("Tick at least one method.");

  const lists = await askForLists(content, methods, service.limits, signal).catch((error) => {
    signal.throwIfAborted();
    throw content instanceof File ? refuseFile(name, error) : error;
  });
  const { text = content, language, warnings } = lists.find((list) => list.answer).answer;
  await Promise.all(lists.filter((list) => list.answer && list.hasGraph).map((list) => addGraph(list, text, signal)));
  signal.throwIfAborted();

  const concordance = new Concordance(text);
  for (const list of lists) list.subjects = (list.answer?.keyphrases ?? []).map((phrase) => new Subject(phrase, list, concordance));
  const pointer = new Pointer(text, lists.find((list) => list.answer));
  showWarnings(warnings);
  byId("rankings").replaceChildren(...rankingCards(lists, pointer));
  byId("graphs").replaceChildren(...graphCards(lists, concordance, pointer));
  showCurl(content, lists.filter((list) => list.answer).map((list) => list.parameters));
  return `Read ${warnings ? "part of " : ""}${name} as ${languageName(language)}. ${sharedSummary(lists)}`;
}

// Each method with its `answer` or its `error`. It is an error if none has an answer.
async function askForLists(content, methods, limits, signal) {
  if (content instanceof File) await checkFile(content, limits.max_body_bytes);
  const ask = async ({ obstacle, parameters }) => {
    if (obstacle) throw new Error(obstacle);
    return extract(content, { ...parameters, offset_unit: "utf16" }, signal); // As JavaScript indexes strings.
  };
  const lists = await Promise.all(
    methods.map((method) => ask(method).then((answer) => ({ ...method, answer }), (error) => ({ ...method, error }))),
  );
  if (lists.every((list) => list.error)) throw lists[0].error;
  return lists;
}

function extract(content, parameters, signal) {
  if (!(content instanceof File)) return call("extract", { ...parameters, text: content }, signal);
  const form = new FormData();
  for (const [name, value] of [["file", content], ...formFields(parameters)]) form.append(name, value);
  return call("extract/file", form, signal);
}

async function addGraph(list, text, signal) {
  const body = { ...list.parameters, text, format: "text", n: GRAPH_VERTICES }; // Any markup is gone from `text`.
  list.graph = await call("graph", body, signal).catch((error) => ({ error }));
}

// An upload that is too large, or cannot be read, would look like a fault of the network.
async function checkFile(file, mostBytes) {
  if (file.size > mostBytes) throw new Refusal(`The file is larger than the limit of ${Math.floor(mostBytes / 2 ** 20)} MB. Split it.`, 413);
  await bytesOf(file);
}

// A file that no setting can make readable gives way to the text again.
function refuseFile(name, error) {
  if (![413, 415, 422].includes(error.status) || namesAControl(error.message)) return error;
  useText();
  return new Refusal(`${name}: ${error.message}`, error.status);
}
