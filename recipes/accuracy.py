"""How often pipelines tell nouns and adjectives from the rest, on the held-out treebank files,
and how often keyphrases get the right type.

python -m recipes.accuracy DATA [LANGUAGE=OTHER_PIPELINE]...
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import spacy
from spacy.language import Language

import topicrank
from recipes import treebanks
from recipes.languages import LANGUAGES
from topicrank.text.kinds import KINDS, PERSON
from topicrank.text.pipelines import BUNDLED
from topicrank.text.pos import LAST_NOMINAL, Tag
from topicrank.text.tokenizer import token_spans

CASINGS: dict[str, Callable[[str], str]] = {
    "As written": str,
    "ALL CAPS": str.upper,
    "Title Case": lambda text: " ".join(word[:1].upper() + word[1:] for word in text.split(" ")),
    "lower case": str.lower,
}


def accuracy(
    nlp: Language, sentences: list[treebanks.Annotated], language: str, recase: Callable[[str], str]
) -> float:
    """A pipeline tokenises for itself, and is judged on words that we and the treebank share."""
    right = []
    for sentence, doc in zip(
        sentences, nlp.pipe(recase(each.text) for each in sentences), strict=True
    ):
        if len(doc.text) == len(sentence.text):
            ours = set(token_spans(sentence.text, language))
            tags = {
                at: Tag.from_universal(token.pos_)
                for token in doc
                for at in range(token.idx, token.idx + len(token))
            }
            right += [
                (tags[start] <= LAST_NOMINAL) == (tag <= LAST_NOMINAL)
                for start, end, tag in sentence.spans
                if (start, end) in ours
            ]
    return sum(right) / len(right)


def pipelines(others: list[str]) -> Iterator[tuple[str, Language]]:
    """The bundled pipelines and any others, given as LANGUAGE=NAME, in order of language."""
    names = [*BUNDLED.items(), *(other.partition("=")[::2] for other in others)]
    for language, name in sorted(names, key=lambda pair: list(LANGUAGES).index(pair[0])):
        yield language, spacy.load(name, exclude=["parser", "ner", "lemmatizer"])


def types_given(data: Path, file: str, language: str) -> Counter[tuple[str, str]]:
    """For the keyphrases that are a labelled name: the label, and the type that each was given."""
    pairs = Counter[tuple[str, str]]()
    for text, names in treebanks.named_documents(data, file):
        for keyphrase in topicrank.extract(text, language=language).keyphrases:
            spans = [(each.start, each.end) for each in keyphrase.occurrences]
            if labels := Counter(names[span] for span in spans if span in names):
                pairs[KINDS[labels.most_common(1)[0][0]], keyphrase.type] += 1
    return pairs


def print_types(data: Path) -> None:
    print("\n| File | Keyphrases | Right |", " | ".join(KINDS[PERSON:]), "|")
    for language, recipe in LANGUAGES.items():
        for file in recipe.names_held_out:
            pairs = types_given(data, file, language)
            shares = (
                sum(pairs[kind, kind] for kind in kinds)
                / max(sum(pairs[kind, given] for kind in kinds for given in KINDS), 1)
                for kinds in (KINDS, *([kind] for kind in KINDS[PERSON:]))
            )
            print(
                f"| {file} | {pairs.total()} |", " | ".join(f"{100 * x:.1f}" for x in shares), "|"
            )


def main(data: Path, others: list[str]) -> None:
    print("| File | Pipeline |", " | ".join(CASINGS), "|")
    for language, nlp in pipelines(others):
        for file in LANGUAGES[language].held_out:
            sentences = list(treebanks.read_annotated(data, file))
            cells = (
                f"{100 * accuracy(nlp, sentences, language, recase):.2f}"
                for recase in CASINGS.values()
            )
            print(f"| {file} | {nlp.meta['name']} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
    print_types(Path(sys.argv[1]))
