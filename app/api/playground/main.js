// The form: reads it, calls the service, and hands the answers to the views.

import { call, curlCommand, extract } from "./api.js";
import { byId, html } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { drawGraph } from "./graph.js";
import { Results } from "./results.js";

const GRAPH_VERTICES = 14;
const languageNames = new Intl.DisplayNames("en", { type: "language" });
const key = () => byId("key").value.trim();

let methods; // From /methods, which may have to wait for an API key.
let file; // Stands in for the text until the text is edited.
let latest = 0; // Only the latest run may show its answers.

async function loadMethods() {
  const service = await call("methods", key());
  if (methods) return;
  // Only a profile gives a single document neighbours, or a vocabulary.
  const needsProfile = ({ needs }) => ["neighbours", "vocabulary"].includes(needs);
  methods = service.methods.filter((method) => !needsProfile(method) || service.profiles.length);
  for (const { name, summary } of methods) {
    const box = html("input", { type: "checkbox", value: name, checked: name === "topicrank" });
    byId("methods").append(html("label", { title: summary }, box, name));
  }
  byId("language").append(...service.languages.map((value) => html("option", { value }, languageNames.of(value))));
  byId("profile").append(...service.profiles.map((value) => html("option", { value }, value)));
  byId("profile-field").hidden = !service.profiles.length;
}

function showError(error) {
  byId("error").textContent = error.message;
  byId("error").hidden = false;
  byId("status").textContent = "";
  byId("results").hidden = true;
  if (error.status === 401) byId("key-field").hidden = false;
}

async function run() {
  const thisRun = ++latest;
  byId("error").hidden = true;
  try {
    if (!methods) await loadMethods();
    const source = file ?? byId("text").value;
    const chosen = [...byId("methods").querySelectorAll(":checked")].map((box) => box.value);
    if (!file && !source.trim()) throw new Error("Paste some text, open a file, or try an example.");
    if (!chosen.length) throw new Error("Tick at least one method.");
    byId("status").textContent = "Working…";
    const common = { n: byId("n").valueAsNumber, language: byId("language").value };
    if (file && byId("content").value !== "main") common.content = byId("content").value;
    if (byId("profile").value) common.profile = byId("profile").value;
    const answers = await Promise.all(
      chosen.map((method) => extract(source, { method, ...common }, key()).catch((error) => ({ method, error }))),
    );
    const first = answers.find((answer) => !answer.error);
    if (!first) throw answers[0].error;
    const text = first.text ?? source;
    const method = chosen.find((name) => methods.find((each) => each.name === name).has_graph) ?? "topicrank";
    const graph = await call("graph", key(), { ...common, text, method, n: GRAPH_VERTICES }).catch(() => null);
    if (thisRun !== latest) return;
    byId("results").hidden = false;
    showGraph(graph, new Results(text, answers));
    byId("curl").textContent = chosen.map((name) => curlCommand(source, { method: name, ...common }, key())).join("\n\n");
    byId("copy").textContent = "Copy";
    byId("status").textContent = `Read ${file ? file.name : "the text"} as ${languageNames.of(first.language)}.`;
  } catch (error) {
    if (thisRun === latest) showError(error);
  }
}

function showGraph(graph, results) {
  byId("graph-card").hidden = !graph?.nodes.length;
  if (!graph?.nodes.length) return;
  const { method, vertices } = graph.graph;
  byId("graph-title").textContent = method === "topicrank" ? "Topic graph" : `Graph of ${method}`;
  byId("graph-note").textContent =
    `The best ${graph.nodes.length} of ${vertices} vertices, sized by score, and their strongest edges, drawn by weight.`;
  const answer = results.answers.find((each) => each.method === method);
  const point = (node, element) => {
    const phrase = answer?.keyphrases.find(({ text }) => node.members.includes(text));
    if (!phrase) return;
    results.point(answer, phrase);
    element.classList.add("active");
  };
  byId("graph").replaceChildren(drawGraph(graph, byId("graph").clientWidth, point));
}

const placeholder = byId("text").placeholder;

function useFile(chosen) {
  file = chosen;
  byId("content-field").hidden = !file;
  byId("text").placeholder = file ? `Using ${file.name}. Type here to use text instead.` : placeholder;
  if (file) {
    byId("text").value = byId("file").value = "";
    run();
  }
}

const form = byId("form");
form.addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});
for (const button of form.querySelectorAll("[data-example]")) {
  button.addEventListener("click", () => {
    useFile(undefined);
    byId("text").value = EXAMPLES[button.dataset.example];
    byId("language").value = "auto";
    run();
  });
}
for (const id of ["methods", "content"]) byId(id).addEventListener("change", () => byId("results").hidden || run());
byId("text").addEventListener("input", () => useFile(undefined));
byId("text").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
byId("choose").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", () => useFile(byId("file").files[0]));
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dropping", type === "dragover");
    if (type === "drop") useFile(event.dataTransfer.files[0]);
  });
}
byId("copy").addEventListener("click", async () => {
  getSelection().selectAllChildren(byId("curl"));
  // Browsers offer the clipboard only over HTTPS and on localhost.
  const copied = await navigator.clipboard?.writeText(byId("curl").textContent).then(() => true, () => false);
  byId("copy").textContent = copied ? "Copied" : "Selected: press Ctrl+C";
});
loadMethods().catch(showError);
