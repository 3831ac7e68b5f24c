// The service words its errors for programmers and operators. This rewords them for the form.

import { field, labelOf } from "./dom.js";
import { allOf, languageName } from "./wording.js";

const label = (name) => (field(name) ? `“${labelOf(field(name))}”` : name);

const REWORDINGS = [
  // Remedies that are not in the form.
  [/, or [^.]*TOPICRANK_.*/, "."],
  [/ To add one, .*/, ""],
  [/ \(in the command, [^)]*\)/g, ""],
  [/(?:Build one with `|Use "collection").*/, "Choose another `profile`."],
  [/after the time in Retry-After/, "in a moment"],
  // Languages, by their names.
  [/ \('[a-z]+'\)/g, ""],
  [/(?:the language |(?<=in ))'([a-z]{2,3})'/, (_, code) => languageName(code)],
  [/(?<=supported languages are )[a-z, ]+/, (codes) => allOf(codes.split(", ").map(languageName))],
  // Fields, by the labels of their controls.
  [/(?<=^|; |: )(?:input|options|documents|group): /g, ""],
  [/(?<=^|; )(?:options\.)?(\w+)(?:\.\d+)?: (?:Input )?/g, (whole, name) => (field(name) ? `${label(name)} ` : whole)],
  [/[`"](language|profile)[`"]/g, (_, name) => label(name)],
  [/\b[a-z]+(?:_[a-z]+)+\b/g, label],
  [/^[a-z]/, (letter) => letter.toUpperCase()],
];

export function inPlainWords(detail) {
  return REWORDINGS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), detail);
}

// Whether a reworded message points at a control, so that changing it may help.
export const namesAControl = (message) => message.includes("“");
