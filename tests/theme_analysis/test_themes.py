"""What the themes of a set are, through the library."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import topicrank
from tests.samples import SWEDISH, texts
from tests.theme_analysis import plain_themes
from tests.theme_analysis.plain_themes import reviews, theme_of
from topicrank.extraction import spool
from topicrank.text.keys import key_of
from topicrank.theme_analysis.by_words import shortlist


def counted(documents, language="en", **fields):
    """By usual form in lower case, each theme's documents."""
    result = topicrank.themes(documents, language=language, **{"n": 200, **fields})
    return {theme.text.lower(): theme.documents for theme in result.themes}


def apart(text, other, language="en"):
    """What sets documents with one text apart from those with another."""
    documents = [{"text": text, "group": "a"}] * 30 + [{"text": other, "group": "b"}] * 30
    group = topicrank.themes(documents, language=language).groups[0]
    return {theme.text.lower(): theme.share_elsewhere for theme in group.themes if theme.stands_out}


@pytest.mark.parametrize("seed", range(3))
def test_counts_and_scores_agree_with_the_plain_version(seed):
    result = topicrank.themes(reviews(300, seed), language="en")
    documents = [each for each in reviews(300, seed) if each["text"]]
    assert (result.documents, result.blank) == (len(documents), 300 - len(documents))
    assert {theme_of(t.text): t.documents for t in result.themes} == plain_themes.counts(documents)
    assert [group.name for group in result.groups] == ["1", "3", "5"]
    for group in result.groups:
        inside = [each for each in documents if str(each["group"]) == group.name]
        rest = [each for each in documents if each not in inside]
        here, there = plain_themes.counts(inside), plain_themes.counts(rest)
        assert group.documents == len(inside)
        assert {theme_of(t.text): t.by_group.get(group.name, 0) for t in result.themes} == here
        scores = {theme_of(theme.text): theme.score for theme in group.themes if theme.stands_out}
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
            # A group's rare theme may have fewer different sentences.
            different = len({example.text for example in theme.examples})
            assert different == (len(theme.examples) if theme.stands_out is False else 3)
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
    assert sum(theme.stands_out for group in groups for theme in group.themes) <= 2


def test_longer_documents_do_not_set_a_group_apart():
    documents = [{**each, "group": at % 2} for at, each in enumerate(texts(300, 1))]
    for document, more in zip(documents[::2], texts(450, 5)[300:], strict=True):
        document["text"] += " " + more["text"]
    groups = topicrank.themes(documents, language="en").groups
    assert {theme.stands_out for group in groups for theme in group.themes} == {False}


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
        result = topicrank.themes([" ".join(words), ""], language=language)
        assert result.documents + result.blank == 2


def test_bad_documents_are_reported_and_the_rest_go_on():
    bad = [{"id": "sv", "text": SWEDISH}, {"text": 3}, {"text": "A screen", "group": ["a"]}]
    result = topicrank.themes(["I like the screen.", *bad, *[{"body": "?"}] * 150])
    assert (result.documents, result.failed, len(result.errors)) == (1, 153, 100)
    assert [(cause.id, cause.documents) for cause in result.causes[:2]] == [(4, 150), ("sv", 1)]
    assert [error.id for error in result.errors[:3]] == ["sv", 2, 3]
    with pytest.raises(topicrank.InvalidInput, match="Every document failed"):
        topicrank.themes(bad)
    with pytest.raises(topicrank.InvalidInput, match="there is none"):
        topicrank.themes([])


def test_one_definition_does_not_take_over_an_acronym_that_means_something_else():
    faults = ["will not boot", "has a blue screen", "needs a new monitor", "lost its drivers"]
    matters = ["meets in the village hall", "discussed the allotments", "approved the budget"]
    documents = [f"My PC {fault} since the Windows update." for fault in faults] * 25
    documents += [f"The Parish Council {matter} on Tuesday." for matter in matters] * 10
    themes = counted([*documents, "The Parish Council (PC) meets in the village hall."])
    assert (themes["parish council"], themes["pc"]) == (31, 101)


def test_one_definition_is_enough_where_the_documents_are_alike():
    faults = ["rejects my password", "shows a blank login page", "logs me out of the portal"]
    documents = [
        f"{name} {fault}." for fault in faults for name in ["SSO"] * 9 + ["Single Sign-On"]
    ]
    assert counted([*documents, "Single Sign-On (SSO) rejects my password."])["sso"] == 31


@pytest.mark.parametrize(
    ("language", "order", "report"),
    [
        ("en", "Don't download this app.", "I can't download my photos."),
        ("en", "Please do not download it.", "They don't download."),
        ("fr", "Ne téléchargez pas cette application.", "Elle ne télécharge pas mes photos."),
    ],
)
def test_advice_is_not_the_fault_that_it_sounds_like(language, order, report):
    assert set(apart(order, report, language).values()) == {0}
    assert any(
        "téléchargez" in each or "download" in each for each in apart(order, report, language)
    )


def test_a_dropped_subject_makes_no_order():
    assert apart("Don't work.", "It doesn't work.") == {}


def test_french_negates_without_its_ne():
    assert apart("Je recommande pas.", "Je recommande.", "fr") == {"recommande pas": 0}
    assert apart("Je recommande pas.", "Je ne recommande pas.", "fr") == {}


def test_a_french_compound_is_one_theme():
    documents = ["Retard de livraison.", "Encore un retard de livraison !"] * 5
    assert counted(documents, "fr") == {"retard de livraison": 10}


@pytest.mark.parametrize("merge", ["words", "meaning"])
def test_placeholders_are_blank_and_count_in_no_share(merge):
    blanks = ["N/A", "n/a", "NULL", "nan", "None", "#N/A", " ", "", "-", None]
    documents = [{"text": text, "group": "a"} for text in blanks]
    documents += [{"text": "The screen is cracked.", "title": "NULL", "group": "N/A"}] * 2
    documents += [{"text": "The screen is cracked.", "group": group} for group in ("nan", "NA")]
    result = topicrank.themes(documents, merge=merge, assignments=True)
    assert (result.documents, result.blank, result.failed) == (4, len(blanks), 0)
    assert [(theme.documents, theme.share) for theme in result.themes] == [(4, 1)]
    assert [group.name for group in result.groups] == ["NA"]
    assert [len(each.themes) for each in result.assignments] == [0] * len(blanks) + [1] * 4


def test_assignments_agree_with_the_counts_and_lead_with_the_main_theme():
    documents = [*reviews(200), {"id": "bad", "text": 3}]
    documents += [{"id": "last", "text": "The charger, the charger! There is also a screen."}]
    result = topicrank.themes(documents, language="en", n=8, assignments=True)
    assert [each.id for each in result.assignments] == [each["id"] for each in documents]
    counts = Counter(key for each in result.assignments for key in each.themes)
    assert counts == {theme.key: theme.documents for theme in result.themes}
    without = sum(not each.themes for each in result.assignments)
    assert without == result.unassigned + result.blank + result.failed
    assert result.assignments[-1].themes[0] == "charger"
