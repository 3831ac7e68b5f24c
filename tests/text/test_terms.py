"""`candidates: terms`, and debris. The expectations are model-labelled."""

# ruff: noqa: E501  (a case is one line)

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import topicrank
from tests.text.test_tagger import MISTAGGED
from topicrank.methods.registry import METHODS
from topicrank.text.analysis import analyse
from topicrank.text.candidates import CandidateRules
from topicrank.text.pipelines import BUNDLED, load_pipeline

# ExpandRank needs a collection, and shares SingleRank's phrases.
ALL_METHODS = [name for name in METHODS if name not in ("expandrank", "vocabulary")]


def by_text(text, **fields):
    found = topicrank.extract(text, **{"method": "tfidf", "n": 50, **fields}).keyphrases
    return {each.text: each for each in found}


def cases(table):
    """Rows of a language, a text, and the phrases that it must give, parted by " | "."""
    rows = [line.strip().split(" | ") for line in table.strip().splitlines()]
    return pytest.mark.parametrize(
        ("language", "text", "expected"), [(row[0], row[1], set(row[2:])) for row in rows]
    )


@cases(
    """
    en | The Boeing 737 MAX was grounded. | Boeing 737 MAX
    en | Microsoft released Windows 11 in October. | Microsoft | Windows 11
    en | She has stage 4 cancer and joined a phase 3 trial. | stage 4 cancer | phase 3 trial
    en | The iPhone 15 can use Python 3.12. | iPhone 15 | Python 3.12
    en | In France 20 schools closed. | France | schools
    en | The regulator gave Google 30 days. | regulator | Google
    en | We follow Hulth 2003; it is old. | Hulth
    en | Crohn’s disease and Hodgkin's lymphoma are rare. | Crohn’s disease | Hodgkin's lymphoma
    en | We apply Bayes' theorem and Ohm's law. | Bayes' theorem | Ohm's law
    en | The senator's dog has seen Obama's driver. | senator | dog | Obama | driver
    en | The People's Party won on Valentine's Day. | People's Party | Valentine's Day
    en | She has Down's syndrome and athlete's foot. | Down's syndrome | athlete's foot
    en | They like women's football and the Queen's Speech. | women's football | Queen's Speech
    en | We met the Food and Drug Administration. | Food and Drug Administration
    en | They take omega 3 supplements. | omega 3 supplements
    fr | Il suit la Ligue des champions en Corée du Nord. | Ligue des champions | Corée du Nord
    en | They ate at McDonald's in Leeds. | McDonald's | Leeds
    en | Bank of America met Susan Collins of Maine. | Bank of America | Susan Collins | Maine
    en | Residents of Paris love the Museum of Modern Art. | Residents | Paris | Museum of Modern Art
    en | Ursula von der Leyen visited Rio de Janeiro. | Ursula von der Leyen | Rio de Janeiro
    en | She left Marks & Spencer. | Marks & Spencer
    en | The vote helped One Nation. | vote | One Nation
    fr | On a salué Elisabeth II. | Elisabeth II
    en | We saw George W. Bush. | George W. Bush
    fr | Elle quitte la Banque de France pour la Cour des comptes. | Banque de France | Cour des comptes
    fr | Il a écrit au ministère de l'Intérieur. | ministère de l'Intérieur
    fr | Il a un diabète de type 2 et la maladie de Parkinson. | diabète de type 2 | maladie de Parkinson
    fr | À Paris 300 étudiants ont manifesté. | Paris | étudiants
    en | She shops at Trader Joe's. | Trader Joe's
    en | We met Doctors Without Borders. | Doctors Without Borders
    en | She left the Department for Work and Pensions. | Department for Work and Pensions
    en | We wrote to the Bank of Canada and Parliament. | Bank of Canada | Parliament
    fr | Il a quitté le ministère de l'Économie et des Finances. | ministère de l'Économie et des Finances
    fr | On a salué De Gaulle. | De Gaulle
    fr | Il est en garde à vue. | garde à vue
    fr | Le pouvoir d'achat a reculé. On parle du pouvoir d'achat. | pouvoir d'achat
    """
)
def test_terms_are_whole(language, text, expected):
    assert set(by_text(text, language=language)) == expected


@cases(
    """
    en | They are used for instance segmentation. | instance segmentation
    en | They are seen in addition reactions. | addition reactions
    en | In general relativity, gravity is geometry. | general relativity | gravity | geometry
    en | In fact nurses disagree. | nurses
    en | We like fruit, for example apples. | fruit | apples
    en | It is of course nonsense. | nonsense
    fr | Le sol est riche en matière organique. | sol | matière organique
    fr | Le pont semble en effet fragile. | pont
    """
)
def test_a_set_phrase_is_dropped_unless_a_term_continues_it(language, text, expected):
    assert set(by_text(text, language=language)) == expected


@cases(
    """
    en | The jury met Tuesday morning and signed the verdict Friday. | jury | verdict
    en | The Sunday Times wrote about Black Friday on 3 March. | Sunday Times | Black Friday
    en | Theresa May resigned in May. | Theresa May
    en | The drone flew 25km at 60mph and weighed 2.5 kg at 10:30 GMT. | drone
    en | A 64GB card was found in the 1990s near the 5G antenna. | card | 5G antenna
    en | A lot of people had a good time, and the motor is cheap. | motor
    en | We sell different guitars. | guitars
    en | They raised taxes by 0.5 per cent on 3 March. | taxes
    en | The parade is on Jan. 5 at noon, or in mid-March. | parade
    en | The SEC and Pence met, and MS is seen with OCT. | SEC | Pence | MS | OCT
    en | Great! Very good.
    en | The pump gives 3 kPa on Sundays, up 2 percentage points. | pump
    fr | Voici un robot capable de nager. | robot
    fr | Le magasin ouvre lundi à 19h30 et vend 12 kg pour 3 millions d'euros. | magasin
    fr | Les gens ont dit beaucoup de choses, et le moteur est bruyant. | moteur
    fr | On attend des tests salivaires début octobre. | tests salivaires
    fr | On a vu la planète Mars en mars. | planète Mars
    """
)
def test_filler_is_dropped(language, text, expected):
    assert set(by_text(text, language=language)) == expected


@pytest.mark.parametrize("method", ALL_METHODS)
@pytest.mark.parametrize("linked", [False, True])
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Lots of things to do."),
        ("en", "Lots of things"),
        ("en", "A Lot Of Things"),
        ("en", "We did lots of things. They did lots of things."),
        ("en", "It rose by 0.5 per cent on 3 March."),
        ("fr", "On a vu des dizaines de personnes et un tas de choses."),
    ],
)
def test_filler_is_dropped_by_every_method(language, text, linked, method):
    assert by_text(text, language=language, method=method, linked_compounds=linked) == {}


def test_a_vague_noun_needs_a_short_text_or_one_that_dwells_on_it():
    prose = "The reef shelters coral, algae, turtles and sharks. " * 10
    assert "statement" in by_text("She read a statement.")
    assert "statement" not in by_text(prose + "She read a statement.")
    assert "statement" in by_text(prose + "She read a statement. " * 6)


def test_an_everyday_noun_needs_a_short_text_a_title_or_a_second_use():
    prose = "The reef shelters coral, algae, turtles and sharks. " * 10
    assert "kitchen" in by_text("She left the kitchen.")
    assert "kitchen" not in by_text(prose + "She left the kitchen.")
    assert "kitchen" in by_text("She left the kitchen. " + prose)
    assert "kitchen" in by_text(prose + "She left the kitchen. " * 2)
    assert "anemone" in by_text(prose + "She saw an anemone.")


DEBRIS = [
    ("en", "We ate fish &amp;amp; chips at a caf&eacute;.", {"fish", "chips", "caf&eacute;"}),
    ("en", "It has a lid.<br />The <b>steel kettle</b> is hot.", {"lid", "steel kettle"}),
    ("en", '[caption id="a_1"]A lighthouse[/caption] [gallery] :smile:', {"lighthouse"}),
    ("en", "[b]Puffins[/b] are on [the cliff]. {{< figure >}}", {"Puffins", "cliff"}),
    pytest.param(
        "en",
        "[b]Puffins[/b] love [the cliff]. {{< figure >}}",
        {"Puffins", "cliff"},
        marks=MISTAGGED,
    ),
    ("en", r"We use \textbf{kernels}~\citep[p.~3]{ab} for \(x^2\).", {"kernels"}),
    ("en", "[url=a.b]Glazes[/url] [quote]Kilns[/quote] are hot.", {"Glazes", "Kilns"}),
    ("en", r"It solves the Schr\"odinger equation.", {r"Schr\"odinger equation"}),
    ("en", "Tickets cost $5 for students and $10 for adults.", {"Tickets", "students", "adults"}),
    ("en", "i love the bass.it runs on Node.js", {"bass", "Node.js"}),
    ("fr", "Le d´eveloppement d´epend de l´eau.", {"d´eveloppement", "eau"}),
    ("en", "RT @ana: we love puffins", {"puffins"}),
    ("fr", "j'ai reçu le colis.l'emballage est sale", {"colis", "emballage"}),
    ("fr", "Le re´seau de la bibliothe`que est lent.", {"re´seau", "bibliothe`que"}),
    ("fr", "Le gar¸con aime l'ˆıle.", {"gar¸con", "ˆıle"}),
    ("fr", "Les salarié.e.s et les citoyen·ne·s votent.", {"salarié.e.s", "citoyen·ne·s"}),
    ("fr", "Les étudiant(e)s et les acteur-rice-s votent.", {"étudiant(e)s", "acteur-rice-s"}),
]


@pytest.mark.parametrize(("language", "text", "expected"), DEBRIS)
def test_debris_goes_and_offsets_cover_what_was_written(language, text, expected):
    found = by_text(text, language=language).values()
    assert {text[at.start : at.end] for each in found for at in each.occurrences} == expected
    assert all(each.text.replace(" ", "").isalpha() or each.text == "Node.js" for each in found)


@pytest.mark.parametrize("method", ALL_METHODS)
@pytest.mark.parametrize(
    ("text", "main", "mentions"),
    [
        (
            "Starmer is in Leeds. We met Sir Keir Starmer. She likes Keir Starmer, and Mr Starmer"
            " likes her.",
            "Keir Starmer",
            ["Starmer", "Sir Keir Starmer", "Keir Starmer", "Starmer"],
        ),
        (
            "They sued Epstein. The financier Jeffrey Epstein was rich, and Epstein lied.",
            "Jeffrey Epstein",
            ["Epstein", "Jeffrey Epstein", "Epstein"],
        ),
        (
            "We train a novel support vector machine (SVM). SVMs are fast, and the SVM is robust.",
            "support vector machine",
            ["support vector machine", "SVM", "SVMs", "SVM"],
        ),
        (
            "L'Organisation mondiale de la santé (OMS) est inquiète. On a écrit à l'OMS.",
            "Organisation mondiale de la santé",
            ["Organisation mondiale de la santé", "OMS", "OMS"],
        ),
    ],
)
def test_one_thing_takes_one_slot(method, text, main, mentions):
    options = {"textrank": {"top_share": 1}, "keycluster": {"cluster_share": 1}}.get(method, {})
    found = by_text(text, method=method, options=options)
    assert [text[at.start : at.end] for at in found[main].occurrences] == mentions
    assert set(mentions) <= {main, *found[main].variants}
    assert set(found) & set(" ".join(mentions).split()) == set()


@cases(
    """
    en | They left New Mexico. They love Mexico. | New Mexico | Mexico
    en | The Bank of Canada is in Canada. | Bank of Canada | Canada
    en | We met Bill Clinton and Michelle Clinton. Then Clinton left. | Bill Clinton | Michelle Clinton | Clinton
    """
)
def test_a_name_does_not_take_in_another_thing(language, text, expected):
    analysis = analyse(text, load_pipeline(language, BUNDLED[language]), CandidateRules())
    phrases = analysis.candidates
    assert set(analysis.first_written(phrases, np.arange(len(phrases)))) == expected
    assert max(expected, key=len) in by_text(text)


def test_plurals_that_the_stemmer_misses_are_variants():
    found = by_text("On a fermé le casino. Les casinos sont vides.", language="fr")
    assert {text: each.variants for text, each in found.items()} == {"casino": ["casinos"]}


def test_an_acronym_is_not_the_word_that_it_spells():
    found = by_text("The charity sends aid, since AIDS is spreading. The WHO knows who is ill.")
    assert set(found) == {"charity", "aid", "AIDS", "WHO"}
    assert len({each.key for each in found.values()}) == 4


@pytest.mark.parametrize("method", ALL_METHODS)
def test_no_part_of_a_phrase_is_listed_after_it(method):
    text = (
        "Iron deficiency anaemia\n\nIron deficiency anaemia is common. Iron is found in meat, and"
        " anaemia causes fatigue. Doctors treat iron deficiency anaemia with tablets."
    )
    found = [f" {each.lower()} " for each in by_text(text, method=method)]
    assert found
    assert [(part, whole) for whole, part in combinations(found, 2) if part in whole] == []


@pytest.mark.parametrize("method", ALL_METHODS)
@pytest.mark.parametrize(
    ("whole", "part"), [("world record", "record"), ("social media platforms", "platforms")]
)
def test_an_everyday_word_is_not_listed_after_a_phrase_that_holds_it(method, whole, part):
    text = f"They wrote about the {whole}. " * 4 + f"We like the {part}. " * 3
    found = list(by_text(text, method=method))
    assert found
    assert (whole, part) not in combinations(found, 2)


@pytest.mark.parametrize("method", ALL_METHODS)
def test_no_key_is_listed_twice(method):
    text = "On parle de l'Etat et de l'État. Casinos : on a fermé le casino."
    keys = [each.key for each in by_text(text, language="fr", method=method).values()]
    assert keys
    assert len(keys) == len(set(keys))


def test_a_headline_does_not_run_into_a_name_below_it():
    text = (
        "The senator has written a book about his years in Ohio\n"
        "Senate Democrats said on the steps of the court that they would read it all before the vote"
        " on the budget."
    )
    assert {"Ohio", "Senate Democrats"} <= set(by_text(text))


def test_the_papers_rule_is_still_there(phrases):
    text = "People were able to leave the Bank of Canada on Monday with Windows 11."
    assert set(phrases(text)) == {"Bank of Canada", "Windows 11"}
    plain = {"People", "able", "Bank", "Canada", "Monday", "Windows"}
    assert set(phrases(text, candidates="paper")) == plain


def test_stop_words_and_lengths_apply_to_terms(phrases):
    text = "We wrote to the Bank of Canada about Windows 11."
    assert set(phrases(text, stop_words=["bank"])) == {"Canada", "Windows 11"}
    assert phrases(text, max_words=2) == ["Windows 11"]


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("en", ["solar panel", "Solar Panels", "SOLAR PANELS"]),
        ("en", ["GPU", "GPUs"]),
        ("en", ["child", "children"]),
        ("fr", ["casino", "casinos"]),
        ("fr", ["hôpital régional", "hôpitaux régionaux", "HOPITAUX REGIONAUX"]),
    ],
)
def test_a_key_is_the_same_in_any_document(language, forms):
    frame = {"en": "We saw the {} and a zebra.", "fr": "On a vu ces {} et un zèbre."}[language]
    keys = [
        {each.key for each in by_text(frame.format(form), language=language).values()}
        for form in forms
    ]
    assert len(keys[0]) == 2
    assert all(each == keys[0] for each in keys)


@pytest.mark.parametrize("method", ALL_METHODS)
def test_an_evaluation_scores_what_extraction_returns(method):
    text = (
        "Epstein sued the Bank of Canada. Jeffrey Epstein disliked Canada, its tax policy and tax."
    )
    returned = list(by_text(text, method=method, n=3))
    result = topicrank.evaluate(
        [{"text": text, "keyphrases": returned}], method=method, n=3, collection="bundled"
    )
    assert result.results[0].macro.f1 == 1


PIECES = """Bank of the de la l' Canada 's ' ( ) CDC Centers Disease Control Sir Keir Starmer W. M.
type 2 11 kg May Monday US AIDS aid GPUs Inc & van der , . - $ \\emph{ } \\( [b] [/b] &amp; ´e ·e·s
disease people pouvoir d' achat One""".split()


@given(
    st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", " ", " ", "", "\n"]))),
    st.sampled_from(["en", "fr"]),
    st.sampled_from(ALL_METHODS),
    st.booleans(),
)
def test_any_mix_gives_ordered_spans_inside_the_text(pieces, language, method, linked):
    text = "".join(map("".join, pieces))
    for each in by_text(text, language=language, method=method, linked_compounds=linked).values():
        offsets = [offset for at in each.occurrences for offset in (at.start, at.end)]
        assert each.key and offsets and offsets[0] >= 0 and offsets[-1] <= len(text)
        assert offsets[::2] == sorted(offsets[::2])
