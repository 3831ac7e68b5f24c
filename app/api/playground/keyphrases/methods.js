// A box to tick for each method, and the options of those that are ticked.

import { byId, html } from "../dom.js";
import { OptionsPanel } from "../options.js";

const NEED_A_PROFILE = ["neighbours", "vocabulary"]; // Nothing else gives these to a single document.

let choices = [];

export function buildMethods({ methods, profiles }) {
  choices = methods.filter(({ needs }) => profiles.length || !NEED_A_PROFILE.includes(needs)).map((method) => {
    const box = html("input", { type: "checkbox", checked: method.name === "topicrank" });
    const panel = new OptionsPanel(`Options of ${method.name}`, method.options);
    const follow = () => (panel.element.hidden = panel.element.disabled = !box.checked);
    box.addEventListener("change", follow);
    follow();
    byId("methods").append(html("label", { title: method.summary }, box, method.name));
    byId("method-options").append(panel.element);
    return { method, box, panel };
  });
  byId("methods").addEventListener("change", () => {
    byId("auto-field").hidden = !choices.some(({ method, box }) => box.checked && method.has_probabilities);
  });
}

// For each ticked method: its `name`, whether it `hasGraph`, the `parameters` of its requests, and
// an `obstacle` if it cannot run with these settings.
export function tickedMethods(settings) {
  return choices.filter(({ box }) => box.checked).map(({ method, panel: { values } }) => ({
    name: method.name,
    hasGraph: method.has_graph,
    parameters: {
      method: method.name,
      ...settings,
      ...(method.has_probabilities && byId("auto-count").checked && { n: "auto" }),
      ...(Object.keys(values).length && { options: values }),
    },
    obstacle: NEED_A_PROFILE.includes(method.needs) && !settings.profile && `Choose a “Profile” to give ${method.name} its ${method.needs}.`,
  }));
}
