"""What the themes of a set are, through the library."""

import random
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

import topicrank
from tests.samples import SWEDISH, texts
from tests.theme_analysis import plain_themes
from tests.theme_analysis.plain_themes import reviews, theme_of
from topicrank.extraction import spool
from topicrank.text.keys import key_of
from topicrank.theme_analysis import shortlist
from topicrank.theme_analysis.dates import months_of

BY_MONTH = {"group_by": "month"}


def counted(documents, language="en", **fields):
    """By usual form in lower case, each theme's documents."""
    result = topicrank.themes(documents, language=language, **{"n": 200, **fields})
    return {theme.text.lower(): theme.documents for theme in result.themes}


def apart(text, other, language="en"):
    """What sets documents with one text apart from those with another."""
    documents = [{"text": text, "group": "a"}] * 30 + [{"text": other, "group": "b"}] * 30
    group = topicrank.themes(documents, language=language).groups[0]
    return {theme.text.lower(): theme.share_elsewhere for theme in group.themes}


@pytest.mark.parametrize("seed", range(3))
def test_counts_and_scores_agree_with_the_plain_version(seed):
    documents = reviews(300, seed)
    result = topicrank.themes(documents, language="en")
    assert result.documents == 300
    assert {theme_of(t.text): t.documents for t in result.themes} == plain_themes.counts(documents)
    assert [group.name for group in result.groups] == ["1", "3", "5"]
    for group in result.groups:
        inside = [each for each in documents if str(each["group"]) == group.name]
        rest = [each for each in documents if each not in inside]
        here, there = plain_themes.counts(inside), plain_themes.counts(rest)
        assert group.documents == len(inside)
        assert {theme_of(t.text): t.by_group.get(group.name, 0) for t in result.themes} == here
        scores = {theme_of(theme.text): theme.score for theme in group.themes}
        assert scores == pytest.approx(plain_themes.contrast(inside, rest), abs=1e-5)
        for theme in group.themes:
            name = theme_of(theme.text)
            assert (theme.documents, theme.share, theme.share_elsewhere) == pytest.approx(
                (here[name], here[name] / len(inside), there[name] / len(rest)), abs=1e-5
            )
    assert [theme_of(result.groups[at].themes[0].text) for at in (0, 2)] == [
        "not reliable",
        "keyboard",
    ]


def test_examples_are_different_sentences_of_the_documents_that_they_name():
    documents = {each["id"]: each for each in reviews(200)}
    result = topicrank.themes(documents.values(), language="en")
    for group, themes in [(None, result.themes), *((g.name, g.themes) for g in result.groups)]:
        for theme in themes:
            assert len({example.text for example in theme.examples}) == 3
            for example in theme.examples:
                document = documents[example.id]
                assert example.text in document["text"]
                assert sum(map(example.text.count, ".?")) == 1
                assert any(form in example.text for form in [theme.text, *theme.variants])
                assert group in (None, str(document["group"]))


def test_an_ordinal_s_dot_does_not_end_an_example():
    sentence = "Die Heizung im 2. Stock war am 13. März kalt."
    themes = topicrank.themes([f"Wir kamen 2024. {sentence} Schade."], language="de").themes
    assert {each.text: each.examples[0].text for each in themes}["Heizung"] == sentence


def test_a_long_sentence_is_cut_between_words():
    text = f"We {'very ' * 60}much like the keyboard {'very ' * 60}much"
    (example,) = topicrank.themes([text]).themes[0].examples
    assert set(example.text.split()) == {"…", "very", "much", "like", "the", "keyboard"}
    assert len(example.text) < 260


@pytest.mark.parametrize(
    ("language", "template", "forms"),
    [
        ("en", "We like the {}.", ["flight", "flights", "Flight"]),
        ("en", "We like the {}.", ["child", "children"]),
        ("en", "We like the {}.", ["theatre", "theater"]),
        ("en", "We like the {}.", ["organisation", "organizations"]),
        ("en", "We like the {}.", ["wifi", "Wi-Fi", "WiFi"]),
        ("en", "We like the {}.", ["voicemail", "voice mail"]),
        ("en", "We like the {}.", ["set-up", "setup", "set up"]),
        ("en", "We like the {}.", ["top-up", "top-ups", "top ups", "topping up"]),
        ("fr", "Nous aimons les {}.", ["hôpitaux", "hôpital", "hopital"]),
        ("fr", "Nous aimons les {}.", ["énergies renouvelables", "énergie renouvelable"]),
        ("de", "Wir sehen die {}.", ["Krankenhäuser", "Krankenhäusern", "Krankenhaus"]),
        ("de", "Wir sehen den {}.", ["Kundendienst", "Kunden-Dienst"]),
        ("nl", "Wij zien de {}.", ["ziekenhuizen", "ziekenhuis"]),
        ("es", "Vemos las {}.", ["energías renovables", "energia renovable"]),
        ("it", "Vediamo le {}.", ["energie rinnovabili", "energia rinnovabile"]),
        ("pt", "Vemos as {}.", ["inspeções", "inspecções", "inspeção"]),
    ],
)
def test_forms_of_one_thing_are_one_theme(language, template, forms):
    documents = [template.format(form) for form in [forms[0], *forms]]
    (theme,) = topicrank.themes(documents, language=language).themes
    assert (theme.text, theme.documents) == (forms[0], len(documents))
    assert set(theme.variants) == set(forms[1:])


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "customer custom"),
        ("en", "university universe"),
        ("en", "plane plan"),
        ("en", "activate activity"),
        ("en", "US us"),
        ("fr", "commande commandement"),
    ],
)
def test_words_with_one_stem_or_spelling_may_still_differ(language, words):
    first, second = (key_of(word, language) for word in words.split())
    assert first != second


def test_a_verb_s_forms_are_one_theme_with_the_key_of_its_text():
    forms = ["It crashed.", "It crashed again.", "It crashes.", "It is crashing."]
    documents = [{"text": text, "group": "a"} for text in forms * 8]
    documents += [{"text": "It works.", "group": "b"}] * 30
    (theme,) = topicrank.themes(documents, language="en").groups[0].themes
    assert (theme.text, theme.key, theme.documents) == ("crashed", key_of("crashed", "en"), 32)


def test_a_word_is_one_theme_however_it_is_tagged_but_a_noun_is_not_its_verb():
    documents = [*["We like the marketing."] * 3, "They are marketing it.", "We like the market."]
    assert counted(documents * 2)["marketing"] == 8


def test_an_acronym_that_is_also_written_in_lower_case_has_the_key_of_its_text():
    (theme,) = topicrank.themes(["I lost my PIN.", "I lost my PIN.", "I lost my pin."]).themes
    assert (theme.text, theme.key, theme.documents) == ("PIN", key_of("PIN", "en"), 3)


def test_an_acronym_counts_for_its_full_name_in_every_document():
    documents = [
        "The Personal Identification Code (PIC) is blocked.",
        "Where is my PIC?",
        "I forgot the PIC.",
        "Reset my personal identification code.",
    ]
    (theme,) = topicrank.themes(documents).themes
    assert (theme.text.lower(), theme.documents) == ("personal identification code", 4)
    assert "PIC" in theme.variants


def test_one_acronym_does_not_swallow_an_ordinary_word():
    documents = ["We use Automatic Route Tracking (ART).", *["We like the art."] * 3]
    assert counted(documents)["art"] == 4
    assert "automatic route tracking" not in counted(documents)


def test_a_theme_counts_inside_a_longer_phrase_and_in_passing():
    crowded = " ".join(each["text"] for each in texts(5)) + " There is a keyboard."
    documents = ["I like the keyboard.", "I like the keyboard.", "The keyboard cover.", crowded]
    assert "keyboard" not in [each.text for each in topicrank.extract(crowded).keyphrases]
    assert counted(documents)["keyboard"] == 4


def test_what_every_long_document_mentions_once_is_a_theme():
    documents = [f"{each['text']} There is a keyboard." for each in texts(5, sentences=30)]
    assert counted(documents)["keyboard"] == 5


def test_words_of_any_text_come_last_or_never():
    documents = ["I am not sure that I was able to see the thing. The group has a thermostat."] * 5
    assert list(counted(documents)) == ["thermostat", "group"]


@pytest.mark.parametrize("word", ["card", "ID"])
def test_one_words_compounds_do_not_fill_the_list(word):
    kinds = "credit debit gift travel loyalty library memory".split()
    documents = [f"I lost the {kind} {word}." for kind in kinds] * 5 + ["I lost the wallet."] * 2
    themes = counted(documents)
    assert (sum(word.lower() in theme.split() for theme in themes), themes["wallet"]) == (3, 2)


@pytest.mark.parametrize(
    ("language", "complaint", "praise", "negated"),
    [
        ("en", "It is not reliable.", "It is reliable.", "not reliable"),
        ("en", "It isn't very reliable.", "It is very reliable.", "isn't very reliable"),
        ("en", "It is far from reliable.", "It is reliable.", "far from reliable"),
        ("en", "I don't think it is fast.", "I think it is fast.", "don't think it is fast"),
        ("en", "It is not a reliable pump.", "It is a reliable pump.", "not a reliable pump"),
        ("en", "It is not user friendly.", "It is user friendly.", "not user friendly"),
        ("en", "There was no legroom.", "There was legroom.", "no legroom"),
        ("en", "It doesn't connect.", "It connects.", "doesn't connect"),
        ("en", "It stopped working.", "It is working.", "stopped working"),
        ("en", "Why isn't my card working?", "My card is working.", "isn't my card working"),
        ("fr", "Il n'est pas fiable.", "Il est fiable.", "pas fiable"),
        ("fr", "Il ne fonctionne plus.", "Il fonctionne.", "ne fonctionne plus"),
        ("fr", "Il n'y a aucun remboursement.", "Il y a un remboursement.", "aucun remboursement"),
    ],
)
def test_a_complaint_never_counts_as_praise(language, complaint, praise, negated):
    assert apart(complaint, praise, language) == {negated: 0}
    assert set(apart(praise, complaint, language).values()) == {0}


@pytest.mark.parametrize(
    ("text", "theme"),
    [
        ("It is not only reliable.", "reliable"),
        ("It is not cheap, but it is reliable.", "reliable"),
        ("I can't recommend it enough.", "recommend"),
        ("It is not a good speaker.", "speaker"),
    ],
)
def test_negation_reaches_no_further_than_it_should(text, theme):
    assert theme in apart(text, "We like the weather.")


def test_verbs_tell_groups_apart_but_are_no_theme_of_the_whole_set():
    declined, cancelled = "They declined my payment.", "They cancelled my payment."
    assert list(apart(declined, cancelled)) == ["declined"]
    assert counted([declined, cancelled] * 5) == {"payment": 10}


def test_groups_drawn_at_random_give_next_to_nothing():
    chance = random.Random(0)
    documents = [{**each, "group": int(chance.expovariate(0.15))} for each in texts(500, 2)]
    groups = topicrank.themes(documents, language="en").groups
    assert len(groups) > 25
    assert sum(len(group.themes) for group in groups) <= 2


def test_longer_documents_do_not_set_a_group_apart():
    documents = [{**each, "group": at % 2} for at, each in enumerate(texts(300, 1))]
    for document, more in zip(documents[::2], texts(450, 5)[300:], strict=True):
        document["text"] += " " + more["text"]
    assert [g.themes for g in topicrank.themes(documents, language="en").groups] == [[], []]


def test_the_callers_limits_hold():
    documents = ["The battery life is not good. I like the keyboard cover and the screen."] * 2
    assert set(counted(documents)) == {"battery life", "not good", "keyboard cover", "screen"}
    assert set(counted(documents, stop_words=["batteries", "good"], min_words=2)) == {
        "keyboard cover"
    }
    assert set(counted(documents, max_words=1)) == {"screen"}
    assert len(counted(documents, n=2)) == 2


def test_forgetting_rare_phrases_and_spooling_to_disk_change_no_count(monkeypatch):
    chance = random.Random(0)
    documents = reviews(300)
    for document in documents:
        document["text"] += f" I like the {''.join(chance.choices('bcdfgklmnp', k=8))}o."
    expected = topicrank.themes(documents, language="en")
    monkeypatch.setattr(shortlist, "MOST_PHRASES", 60)
    monkeypatch.setattr(spool, "_IN_MEMORY", 1000)
    assert topicrank.themes(iter(documents), language="en") == expected


@given(st.lists(st.sampled_from("not n't no never ne pas plus top up why a , . US é".split())))
def test_any_words_give_an_answer(words):
    for language in ("en", "fr"):
        assert topicrank.themes([" ".join(words), ""], language=language).documents == 2


def test_bad_documents_are_reported_and_the_rest_go_on():
    bad = [{"id": "sv", "text": SWEDISH}, {"text": 3}, {"text": "A screen", "group": ["a"]}]
    result = topicrank.themes(["I like the screen.", *bad, *[{"body": "?"}] * 150])
    assert (result.documents, result.failed, len(result.errors)) == (1, 153, 100)
    assert [error.id for error in result.errors[:3]] == ["sv", 2, 3]
    with pytest.raises(topicrank.InvalidInput, match="Every document failed"):
        topicrank.themes(bad)
    with pytest.raises(topicrank.InvalidInput, match="there is none"):
        topicrank.themes([])


def groups_of(values, **fields):
    result = topicrank.themes([{"text": "", "group": value} for value in values], **fields)
    return [(group.name, group.documents) for group in result.groups]


def test_groups_are_the_same_however_they_are_written_and_come_in_order():
    values = [10, 5, 5.0, "5", " 5 ", -1, "Red", "red", "", None, float("nan"), "a 10", "a 2"]
    assert groups_of(values) == [
        ("-1", 1),
        ("5", 4),
        ("10", 1),
        ("a 2", 1),
        ("a 10", 1),
        ("Red", 2),
    ]


def test_too_many_groups_and_a_misspelt_column_are_refused():
    with pytest.raises(topicrank.TooLarge, match="over 1,000 groups"):
        groups_of(range(1001))
    with pytest.raises(topicrank.InvalidInput, match="value for 'ratng'"):
        groups_of([1], group_column="ratng")


@given(st.dates(date(1970, 1, 1), date(2060, 1, 1)), st.data())
def test_a_written_date_gives_its_month(day, data):
    layouts = {
        "ymd": ["%Y-%m-%d", "%Y-%m-%dT23:59:00+02:00", "%Y/%m/%d 9:05", "%Y%m%d", "%Y-%m", "%b %Y"],
        "dmy": ["%d/%m/%Y", "%d.%m.%y", "%d-%b-%y", "%A %d %B %Y", "%a, %d %b %Y 10:00:00 +0100"],
        "mdy": ["%m/%d/%Y 3:04 PM", "%B %d, %Y"],
    }
    order = data.draw(st.sampled_from(sorted(layouts)))
    written = day.strftime(data.draw(st.sampled_from(layouts[order])))
    assert months_of(written)[order] == day.isoformat()[:7]


@pytest.mark.parametrize(
    ("written", "month"),
    [
        ("3. März 2024", "2024-03"),
        ("03. Mrz 24", "2024-03"),
        ("Donnerstag, 3. Oktober 2024 um 9:30 Uhr", "2024-10"),
        ("Jänner 2024", "2024-01"),
        ("3-mrt-2024", "2024-03"),
        ("vrijdag 3 mei 2024", "2024-05"),
        ("3 de marzo de 2024", "2024-03"),
        ("mar., 3 dic. 2024", "2024-12"),
        ("martes, 5 de marzo del 2024", "2024-03"),
        ("1° giugno 2024", "2024-06"),
        ("mar 9 lug 2024", "2024-07"),
        ("1º de março de 2024", "2024-03"),
        ("segunda-feira, 7 de outubro de 2024", "2024-10"),
        ("set/2024", "2024-09"),
        ("3 jui 2024", None),
        ("marzo-abril 2024", None),
        ("3 days ago", None),
    ],
)
def test_a_month_may_be_named_in_any_language(written, month):
    assert months_of(written).get("dmy") == month


def test_the_order_of_dates_is_settled_or_asked_for_but_never_guessed():
    doubtful = ["01/02/2024", "03/02/2024"]
    assert groups_of([*doubtful, "25/03/2024", date(2024, 3, 1), "3 février 2024"], **BY_MONTH) == [
        ("2024-02", 3),
        ("2024-03", 2),
    ]
    assert groups_of(doubtful, date_order="mdy", **BY_MONTH) == [("2024-01", 1), ("2024-03", 1)]
    with pytest.raises(topicrank.InvalidInput, match=r"01/02/2024.*date_order"):
        groups_of(doubtful, **BY_MONTH)
    with pytest.raises(topicrank.InvalidInput, match="not all in one order"):
        groups_of(["25/03/2024", "03/25/2024"], **BY_MONTH)
    documents = [{"text": "", "group": value} for value in ("2024-01-05", "soon")]
    (error,) = topicrank.themes(documents, **BY_MONTH).errors
    assert "'soon' is not a date" in error.detail
