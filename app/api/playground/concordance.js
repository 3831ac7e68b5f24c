// Finds a phrase wherever a reader would see it: inside a longer phrase, in other capitals, with a
// hyphen or across a line break. The service lists only the places where it was a candidate.

const WORD = /[\p{L}\p{N}\p{M}\u00ad]+[+#]*/gu;
const ACRONYM = /^[\p{Lu}.]{2,6}$/u;

const fold = (word) => word.normalize("NFKC").replaceAll("\u00ad", "").toLowerCase();
// Crude, and only for the index: the singular and the plural of a word must have the same root.
const rootOf = (word) => word.replace(/(?<=..)[eisxy]{1,20}$/, "");
const isPlural = (word, of) => [`${of}s`, `${of}x`, of.replace(/(?<=[sxzho])$/, "es"), of.replace(/y$/, "ies")].includes(word);
// What stands between two words. A blank line is no space.
const foldGap = (gap) => (/\n\s*\n/.test(gap) ? "\n" : gap.replace(/[\s‐‑-]+/g, " ").replace("’", "'"));

function wordsOf(text) {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({ start: index, end: index + word.length, folded: fold(word) }));
}

export class Concordance {
  #words;
  #places; // From a root to the places of its words in `#words`.

  constructor(text) {
    this.text = text;
    this.#words = wordsOf(text);
    this.#places = Map.groupBy(this.#words.keys(), (place) => rootOf(this.#words[place].folded));
  }

  // The { start, end } of each place that has this phrase. `anyNumber` adds its plural or singular.
  find(phrase, { anyNumber = false } = {}) {
    const sought = wordsOf(phrase);
    const gapBefore = (at, words, text) => (at ? foldGap(text.slice(words[at - 1].end, words[at].start)) : "");
    const gaps = sought.map((_, at) => gapBefore(at, sought, phrase));
    // Only within a longer phrase does a plural stand for its singular: "news" is not "new".
    const isSame = ({ folded: met }, { folded: word }) =>
      met === word || (anyNumber && (isPlural(met, word) || (sought.length > 1 && isPlural(word, met))));
    const standsAt = (first) =>
      first + sought.length <= this.#words.length &&
      sought.every((word, at) => isSame(this.#words[first + at], word) && (!at || gaps[at] === gapBefore(first + at, this.#words, this.text)));
    return (this.#places.get(rootOf(sought[0]?.folded ?? "")) ?? [])
      .filter(standsAt)
      .map((first) => ({ start: this.#words[first].start, end: this.#words[first + sought.length - 1].end }))
      .filter((span) => !ACRONYM.test(phrase) || ACRONYM.test(this.written(span).replace(/s$/, ""))); // "US" is not "us".
  }

  written({ start, end }) {
    return this.text.slice(start, end);
  }
}

// In the order of the text. Of spans that overlap, the first and longest stays.
export function withoutOverlaps(spans) {
  const kept = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (span.start >= (kept.at(-1)?.end ?? 0)) kept.push(span);
  }
  return kept;
}
