// The ranked lists, and the document with the keyphrases of one of them highlighted.

import { byId, html, onPoint } from "./dom.js";

const MOST_VARIANTS = 12;

export class Results {
  #text;
  #shown;
  #marks = new Map(); // From a keyphrase of the list shown to its <mark> elements.
  #buttons = new Map();

  // `answers` holds, for each method, its `keyphrases` or its `error`.
  constructor(text, answers) {
    this.#text = text;
    this.answers = answers.filter((answer) => answer.keyphrases);
    byId("rankings").replaceChildren(...answers.map((answer) => this.#list(answer)));
    this.#highlight(this.answers[0]);
    byId("document").scrollTop = 0;
    byId("detail").textContent = "Point at a keyphrase to see its occurrences and variants.";
  }

  point(answer, phrase, scroll = true) {
    if (answer !== this.#shown) this.#highlight(answer);
    for (const element of document.querySelectorAll(".active")) element.classList.remove("active");
    const marks = this.#marks.get(phrase);
    for (const element of [this.#buttons.get(phrase), ...marks]) element.classList.add("active");
    if (scroll && marks.length) byId("document").scrollTop = marks[0].offsetTop - 60;
    const count = phrase.occurrences.length;
    const more = phrase.variants.length - MOST_VARIANTS;
    const variants = phrase.variants.slice(0, MOST_VARIANTS).join(", ") + (more > 0 ? ` and ${more} more` : "");
    byId("detail").textContent =
      `“${phrase.text}” (${answer.method}) occurs ${["once", "twice"][count - 1] ?? `${count} times`}. ` +
      (variants ? `Variants: ${variants}.` : "It has no variants.");
  }

  #list(answer) {
    const card = html("section", { className: "card ranking" }, html("h2", {}, answer.method));
    if (answer.error) card.append(html("p", { className: "failure" }, answer.error.message));
    else if (!answer.keyphrases.length) card.append(html("p", {}, "No keyphrases were found in this text."));
    else card.append(html("ol", {}, ...answer.keyphrases.map((phrase) => this.#item(answer, phrase))));
    return card;
  }

  #item(answer, phrase) {
    const meter = html("span", { className: "meter" });
    meter.style.width = `${(100 * phrase.score) / (answer.keyphrases[0].score || 1)}%`;
    const score = html("span", { className: "score" }, phrase.score.toPrecision(3));
    const button = html("button", { className: "phrase", type: "button" }, html("span", {}, phrase.text), score, meter);
    onPoint(button, () => this.point(answer, phrase));
    this.#buttons.set(phrase, button);
    return html("li", {}, button);
  }

  // Phrases may overlap, so the text is cut wherever one starts or ends.
  #highlight(answer) {
    this.#shown = answer;
    this.#marks = new Map(answer.keyphrases.map((phrase) => [phrase, []]));
    const edges = answer.keyphrases
      .flatMap((phrase) => phrase.occurrences.flatMap(({ start, end }) => [[start, true, phrase], [end, false, phrase]]))
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    const content = new DocumentFragment();
    const open = [];
    let done = 0;
    for (const [at, opens, phrase] of edges) {
      if (at > done) content.append(this.#piece(answer, this.#text.slice(done, at), [...open]));
      if (opens) open.push(phrase);
      else open.splice(open.indexOf(phrase), 1);
      done = at;
    }
    byId("document").replaceChildren(content, this.#text.slice(done));
  }

  #piece(answer, text, phrases) {
    if (!phrases.length) return text;
    const mark = html("mark", {}, text);
    onPoint(mark, () => this.point(answer, phrases[0], false));
    for (const phrase of phrases) this.#marks.get(phrase).push(mark);
    return mark;
  }
}
