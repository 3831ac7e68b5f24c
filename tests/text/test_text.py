"""Cleaning, offsets and candidate rules. The cases' expectations are model-labelled."""

import json
import random
import re
import unicodedata

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from tests.samples import DATA, ENGLISH, FRENCH
from topicrank.languages import get_language
from topicrank.text import lexicon
from topicrank.text.cleaning import clean
from topicrank.text.lexeme import LONGEST_WORD, Describer
from topicrank.text.offsets import TrackedText
from topicrank.text.pipelines import BUNDLED, Pipeline
from topicrank.text.pos import Tag
from topicrank.text.tokenizer import token_spans

CASES = [
    json.loads(line)
    for name in ("text-cases.jsonl", "text-cases-terms.jsonl")
    for line in (DATA / name).read_text().splitlines()
]


def folded(text):
    return " ".join(unicodedata.normalize("NFKC", text).lower().replace("’", "'").split())


def letters(text):
    return [
        letter
        for letter in unicodedata.normalize("NFKD", text).lower()
        if unicodedata.category(letter)[0] in "LN" and letter != "ʼ"
    ]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_text_case(phrases, case):
    def results(text):
        return phrases(text, n=30, language=case["language"], format=case["format"])

    written = [unicodedata.normalize("NFKC", p).replace("’", "'") for p in results(case["text"])]
    found = set(map(folded, written))
    assert set(map(folded, case["include"])) <= found
    assert [
        phrase for phrase in written for each in case["exclude"] if re.search(each, phrase, re.I)
    ] == []
    assert found == set(map(folded, results(case.get("same_as", case["text"]))))
    assert bool(found) != case.get("empty", False)


WORDS = [
    "the",
    "solar",
    "panels",
    "Paris",
    "e\u0301nergie",
    "l’eau",
    "\ufb01lter",
    "C++",
    "auto-\nmatic",
    "co\u00adoperation",
    "𝐛𝐨𝐥𝐝",
    "of",
]
GAPS = [
    " ",
    " ",
    " ",
    "  ",
    "\n",
    "\r\n",
    "\n\n",
    "\t",
    "\u00a0",
    " \u200b",
    " 😀 ",
    "👍🏽",
    ". ",
    ", ",
    "-\r\n",
    "\n> ",
    "\n- ",
    "\x00",
    "\ufeff ",
]
MESSY = st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(GAPS))).map(
    lambda pairs: "".join(map("".join, pairs))
)


@given(MESSY, st.sampled_from(["en", "fr"]), st.sampled_from(["topicrank", "textrank", "learned"]))
def test_offsets_point_at_the_phrase_as_sent(extract, text, language, method):
    by_point, by_unit = (
        extract(text, language=language, method=method, n=50, offset_unit=unit)["keyphrases"]
        for unit in ("codepoint", "utf16")
    )
    for phrase, twin in zip(by_point, by_unit, strict=True):
        spans = [text[each["start"] : each["end"]] for each in phrase["occurrences"]]
        assert letters(spans[0]) == letters(phrase["text"])
        forms = [letters(form) for form in (phrase["text"], *phrase["variants"])]
        assert all(letters(span) in forms and span == span.strip() for span in spans)
        units = text.encode("utf-16-le")
        assert [
            units[2 * each["start"] : 2 * each["end"]].decode("utf-16-le")
            for each in twin["occurrences"]
        ] == spans


@given(
    st.text(),
    st.sampled_from(["en", "fr"]),
    st.sampled_from(["topicrank", "learned"]),
    st.sampled_from(["text", "html", "markdown"]),
)
def test_any_text_gets_spans_inside_it(extract, text, language, method, format):
    result = extract(text, language=language, method=method, format=format, linked_compounds=True)
    size = len(result.get("text", text))
    assert all(
        0 <= each["start"] < each["end"] <= size
        for phrase in result["keyphrases"]
        for each in phrase["occurrences"]
    )


@pytest.mark.parametrize(("language", "text"), [("en", ENGLISH), ("fr", FRENCH)])
def test_the_array_path_tags_as_the_spacy_pipeline_does(language, text):
    tokens = Pipeline(language, BUNDLED[language])(text)
    fast = [(tokens.text(at, at + 1), Tag(tokens.tags[at]).name) for at in range(len(tokens))]
    assert fast == [(token.text, token.tag_) for token in spacy.load(BUNDLED[language])(text)]


def test_the_lexicon_is_bounded_and_forgets_its_later_half_harmlessly(monkeypatch):
    monkeypatch.setattr(lexicon, "CAPACITY", 100)
    pipeline = Pipeline("en", BUNDLED["en"])
    pipeline("The early words, then.")
    before = pipeline(ENGLISH)
    for start in range(0, 3000, 300):
        pipeline(" ".join(f"word{number}" for number in range(start, start + 300)))
        memo = pipeline._lexicon
        assert max(len(memo.words), memo.chunks.size) <= 100
        assert len(memo.vectors) == 100
    assert "early" in pipeline._lexicon.words
    after = pipeline(ENGLISH)
    assert list(before.tags) == list(after.tags)
    assert list(before.own_stems()) == list(after.own_stems())


def test_cleaning_leaves_no_white_space_but_spaces_and_line_breaks():
    """The lexicon counts on it, to tell where tokens start."""
    for blank in filter(str.isspace, map(chr, range(0x3001))):
        for text in (f"a{blank}b", f"a{blank}\u0301b", f"{blank * 2}a", f"a&#{ord(blank)};b"):
            assert not re.search(r"[^\S \n]", clean(text, "en", bool).text), ascii(text)


CHUNK_PARTS = [
    *"a Mr etc Ph D www http doi com NET js C 1 10 2345 é l qu t il s n _ :// ......".split(),
    *".,;:!?()[]{}=\"”“'’-/@+#&\n ",
]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_lexicon_s_shortcuts_cut_and_describe_as_each_token_alone_would_be(language):
    pipeline, chance = Pipeline(language, BUNDLED[language]), random.Random(0)
    memo = lexicon.Lexicon(get_language(language), pipeline._tagger)
    describe = Describer(get_language(language)).describe
    for _ in range(40):
        text = "".join(chance.choices(CHUNK_PARTS, k=500))
        tokens, spans = memo.tokenize(TrackedText(text)), list(token_spans(text, language))
        assert list(zip(tokens.starts, tokens.ends, strict=True))[: len(tokens)] == spans
        alone = [describe(text[start:end]) for start, end in spans]
        assert max(len(each.text) for each in alone) <= LONGEST_WORD + 1
        assert list(tokens.traits)[: len(tokens)] == [each.traits for each in alone]
        forms = list(tokens.forms)[: len(tokens)]
        assert [tokens.distinct[form].stem for form in forms] == [each.stem for each in alone]
        assert (memo.embeddings(tokens)[forms] == pipeline._tagger.embed(alone)).all()


@pytest.mark.parametrize("word", ["กรุงเทพมหานคร", "दिल्ली", "مَدِينَة"])
def test_a_word_is_not_cut_at_its_vowel_signs(word):
    tokens = Pipeline("en", BUNDLED["en"])(f"We saw {word}.")
    assert tokens.source.text[tokens.starts[2] : tokens.ends[2]] == word


def test_a_language_without_a_module_gets_neutral_rules():
    tokens = Pipeline("nl", BUNDLED["en"])("Twee auto's, l'eau.")
    written = [tokens.text(at, at + 1) for at in range(len(tokens))]
    assert written == ["Twee", "auto's", ",", "l'eau", "."]


def test_stop_words_and_phrases_match_any_inflection(phrases):
    found = " | ".join(phrases(ENGLISH, n=50, stop_words=["REEF", "water temperatures"]))
    assert "reef" not in found.lower()
    assert "temperature" not in found
    assert "symbiotic algae" in found


def test_phrase_length_limits(phrases):
    text = "The committee has approved the new housing policy and a carbon tax."
    assert phrases(text, max_words=1) == ["committee"]
    assert phrases(text, min_words=3) == ["new housing policy"]


def test_linked_compounds(phrases):
    text = "Les pommes de terre pèsent sur le pouvoir d’achat. Il visite un moulin à vent à Paris."
    assert set(phrases(text, linked_compounds=True)) == {
        "pommes de terre",
        "pouvoir d’achat",
        "moulin à vent",
        "Paris",
    }
    assert "pommes" in phrases(text, candidates="paper")
    text = "Le marché du livre ignore les droits de l'enfant."
    assert set(phrases(text, linked_compounds=True, candidates="paper")) == {
        "marché du livre",
        "droits de l'enfant",
    }
    assert phrases("We measure the quality of service.", linked_compounds=True) == [
        "quality of service"
    ]
