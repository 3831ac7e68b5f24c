// Joins the form to the two views, and decides when to run the one that is open.
//
// A view has an `action` for the button, `hasSource()`, `open(file)`, and `find(service, signal)`,
// which shows its results and gives a sentence about them.

import { call } from "./api.js";
import { byId } from "./dom.js";
import { onFile } from "./files.js";
import { buildMethods } from "./keyphrases/methods.js";
import * as keyphrases from "./keyphrases/view.js";
import { outdate, run } from "./progress.js";
import { buildSettings } from "./settings.js";
import * as themes from "./themes/view.js";

const VIEWS = { keyphrases, themes };
const form = byId("form");

let view;
let service; // The answer of /methods, which may have to wait for an API key.
let followsChanges = false; // From the first run on, a change of settings starts another.

async function connect(signal) {
  if (service) return;
  service = await call("methods", undefined, signal);
  buildSettings(service);
  buildMethods(service);
}

function find(options) {
  followsChanges = true;
  const task = async (signal) => {
    await connect(signal);
    return view.find(service, signal);
  };
  run(task, options);
}

const refresh = () => (view.hasSource() ? find() : run(connect));

function openView(name) {
  view = VIEWS[name];
  for (const part of document.querySelectorAll("[data-view]")) part.hidden = part.disabled = part.dataset.view !== name;
  for (const tab of document.querySelectorAll("[data-opens]")) tab.ariaPressed = tab.dataset.opens === name;
  byId("submit").textContent = view.action;
  byId("results").hidden = true;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  find({ reveal: true });
});
form.addEventListener("input", () => followsChanges && outdate());
form.addEventListener("change", ({ target }) => {
  if (target !== byId("text") && (followsChanges || target === byId("key"))) refresh();
});
for (const tab of document.querySelectorAll("[data-opens]")) {
  tab.addEventListener("click", () => {
    openView(tab.dataset.opens);
    refresh();
  });
}
onFile((file) => {
  if (themes.isTable(file)) openView("themes");
  view.open(file);
  find({ reveal: true });
});

openView("keyphrases");
run(connect);
