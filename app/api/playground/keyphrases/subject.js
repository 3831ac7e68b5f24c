// What the user can point at: a keyphrase, a concept or a vertex, with its places in the text.

import { withoutOverlaps } from "../concordance.js";

export class Subject {
  // `phrase` is a keyphrase as the service gives it, and `list` is its method's.
  constructor(phrase, list, concordance) {
    const { text, key, id, type, score, variants, occurrences = [] } = phrase;
    Object.assign(this, { text, key, id, score, list });
    this.type = type === "term" ? undefined : type; // Most are terms, so only names are marked.

    // The phrase itself, in all the forms that the service counts as the same: plurals, acronyms…
    const ownForms = new Set(occurrences.map((span) => concordance.written(span)));
    const asWritten = concordance.find(text, { anyNumber: true });
    this.spans = withoutOverlaps([...occurrences, ...asWritten, ...[...ownForms].flatMap((form) => concordance.find(form))]);
    this.isWritten = id === undefined || asWritten.length > 0; // A concept may go by other words only.

    // A variant is one of those forms, or another member of the phrase's topic.
    const covered = new Set(this.spans.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)));
    const isApart = ({ start, end }) => !covered.has(start) || !covered.has(end - 1);
    const found = variants.map((variant) => ({ text: variant, spans: concordance.find(variant).filter(isApart) }));
    this.otherForms = found.filter(({ spans }) => !spans.length).map((variant) => variant.text);
    this.variants = found.filter(({ spans }) => spans.length);
  }
}
