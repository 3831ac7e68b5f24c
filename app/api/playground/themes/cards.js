// The themes of all the rows, and those that set each group apart. A theme unfolds into examples.

import { Concordance, withoutOverlaps } from "../concordance.js";
import { card, html, meter, note } from "../dom.js";
import { counted, firstFew, number } from "../wording.js";

const MOST_VARIANTS = 8;

const percent = (share) => (share && share < 0.001 ? "<0.1%" : `${Number((100 * share).toFixed(share < 0.1 ? 1 : 0))}%`);
const largestShare = (themes) => themes.reduce((most, { share, share_elsewhere: elsewhere = 0 }) => Math.max(most, share, elsewhere), 0);

export function themeCards({ documents, themes, groups }, column) {
  const overall = themes.length
    ? [note(`Best first, with the share of the ${counted(documents, "row")} that mention each.`), ...bars(themes, largestShare(themes))]
    : [note("No phrase recurs in enough rows to be a theme. Check the text column.")];
  const cards = [card("overall", "Themes", ...overall)];
  if (!groups.length) return cards;

  const scale = largestShare(groups.flatMap((group) => group.themes)); // One for all, so that bars compare.
  const groupCards = groups.map(({ name, documents, themes }) =>
    card("group", `${column}: ${name}`, note(`The themes of its ${counted(documents, "row")}. Those in bold stand out. Grey bars are the other rows.`), ...bars(themes, scale)),
  );
  return [...cards, html("div", { className: "groups" }, ...groupCards)];
}

// `longest` is the share that fills a bar.
function bars(themes, longest) {
  return themes.map(({ text, share, share_elsewhere: elsewhere, stands_out: standsOut, documents, variants, examples }, place) => {
    const inGroup = elsewhere !== undefined;
    const summary = html(
      "summary",
      {},
      html("span", { className: "name" }, standsOut ? html("b", {}, text) : text),
      html("span", { className: "track" }, meter(share / longest), inGroup ? meter(elsewhere / longest, "rest") : ""),
      html("span", { className: "figures" }, html("b", {}, percent(share)), inGroup ? ` vs ${percent(elsewhere)}` : ` (${number(documents)})`),
    );
    const forms = variants.length ? ` Also written: ${firstFew(variants, MOST_VARIANTS)}.` : "";
    const quotations = examples.map((example) => quotation(example, [text, ...variants]));
    return html("details", { className: "theme", open: !inGroup && !place }, summary, ...quotations, note(`In ${counted(documents, "row")}.${forms}`));
  });
}

function quotation({ id, text }, forms) {
  const concordance = new Concordance(text);
  const spans = withoutOverlaps(forms.flatMap((form) => concordance.find(form, { anyNumber: true })));
  const pieces = spans.flatMap((span, at) => [text.slice(spans[at - 1]?.end, span.start), html("mark", {}, concordance.written(span))]);
  return html("blockquote", {}, ...pieces, text.slice(spans.at(-1)?.end), " ", html("small", {}, id));
}
