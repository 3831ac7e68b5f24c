// The settings that keyphrases and themes share.

import { byId, field, html, labelOf } from "./dom.js";
import { OptionsPanel } from "./options.js";
import { languageName } from "./wording.js";

const IN_THE_PANEL = ["format", "content", "candidates", "min_words", "max_words", "linked_compounds"];

let panel;

export function buildSettings({ languages, profiles, parameters }) {
  field("language").append(...languages.map((value) => html("option", { value }, languageName(value))));
  field("profile").append(...profiles.map((value) => html("option", { value }, value)));
  byId("profile-field").hidden = !profiles.length;
  panel = new OptionsPanel("Reading", Object.fromEntries(IN_THE_PANEL.map((name) => [name, parameters[name]])));
  byId("options").append(panel.element);
}

// As the service's fields, without those left at their defaults.
export function readSettings() {
  checkControls();
  // The comma of "2,4-D" separates nothing.
  const excluded = field("stop_words").value.split(/;|(?<!\d),|,(?!\d)/).map((word) => word.trim()).filter(Boolean);
  return { ...chosen("language", "profile"), ...(excluded.length && { stop_words: excluded }), ...panel.values };
}

// The values of these menus, where they are shown and something is chosen.
export function chosen(...names) {
  const menus = names.map(field).filter((menu) => menu.value && !menu.closest("[hidden]"));
  return Object.fromEntries(menus.map(({ name, value }) => [name, value]));
}

function checkControls() {
  const control = byId("form").querySelector("input:invalid");
  if (!control) return;
  control.closest("details")?.toggleAttribute("open", true);
  throw new Error(`“${labelOf(control)}”: ${control.validationMessage}`);
}
