"""The loops over the token table, on words and tags that no tagger would give together."""

import pickle
import random

import pytest

from tests.methods.tagged import Tagged
from topicrank.hashing import HashTable
from topicrank.methods.learned.candidates import wide_candidates
from topicrank.methods.nesting import best_distinct
from topicrank.methods.registry import METHODS
from topicrank.profiles.background import BackgroundData
from topicrank.text.analysis import analyse
from topicrank.text.candidates import CandidateRules
from topicrank.text.pos import Tag
from topicrank.theme_analysis.candidates import term_occurrences
from topicrank.theme_analysis.negation import find_negations

# Each sets off a rule that looks at its neighbours.
WORDS = {
    "en": """Bank of Canada and the University for Work & Pensions W . Mr John Smith 's disease May
    Friday Black 11 type km per ( SVM ) , support vector machine US AIDS aid von der Fig in order to
    general not good never stopped working II Inc President child children""".split(),
    "fr": """Cour des comptes de l' la le du à et M . Jean Dupont Ier mars 2 type millions d' euros
    ( ONU ) , en effet cours ne pas plus marche bon Organisation mondiale président""".split(),
}
TAGS = [*Tag, *[Tag.NOUN, Tag.PROPN, Tag.ADJ] * 4]


def analysed(chance, language):
    words = chance.choices([*WORDS[language], "\n"], k=chance.randrange(14))
    rules = CandidateRules(
        linked_compounds=chance.random() < 0.5, candidates=chance.choice(["terms", "paper"])
    )
    return analyse(
        " ".join(words), Tagged(language, words, chance.choices(TAGS, k=len(words))), rules
    )


@pytest.mark.parametrize("language", WORDS)
def test_no_rule_reads_or_binds_past_the_ends_of_a_text(language):
    chance, found = random.Random(0), 0
    for _ in range(1500):
        analysis = analysed(chance, language)
        tokens = analysis.tokens
        assert not (tokens.bound[0] or any(tokens.bound[len(tokens) :]))
        assert not any(tokens.usable[len(tokens) :])
        find_negations(analysis, term_occurrences(analysis))
        for method in (METHODS["topicrank"], METHODS["learned"]):
            ranking = method.rank(analysis, method.options(), BackgroundData(language))
            spans = zip(ranking.phrases.firsts, ranking.phrases.lengths, strict=True)
            assert all(0 <= first < first + length <= len(tokens) for first, length in spans)
            found += len(best_distinct(analysis, ranking, None).order)
    assert found > 1500


@pytest.mark.parametrize("language", WORDS)
def test_an_analysis_is_the_same_after_pickling(language):
    def described(analysis, phrases):
        words = analysis.first_written(phrases, range(len(phrases)))
        return words, list(phrases.keys), list(phrases.numbers), list(analysis.tokens.words)

    chance = random.Random(1)
    for _ in range(200):
        analysis = analysed(chance, language)
        phrases = wide_candidates(analysis).phrases
        copy, copied_phrases = pickle.loads(pickle.dumps((analysis, phrases)))
        assert described(copy, copied_phrases) == described(analysis, phrases)
        assert described(copy, wide_candidates(copy).phrases) == described(analysis, phrases)


def test_the_hash_table_is_a_dictionary_that_can_forget():
    chance = random.Random(2)
    keys = [0, 2**64 - 1, *(chance.getrandbits(chance.choice([8, 64])) for _ in range(3000))]
    table, plain = HashTable(0), {}
    for key in keys:
        assert table.setdefault(key, table.size) == plain.setdefault(key, len(plain))
    table.keep_below(500)
    assert table.size == 500
    assert [table.get(key) for key in plain] == [n if n < 500 else -1 for n in plain.values()]
