"""Draw the term rules' lists of words from the training splits and the prose.

python -m recipes.wordlists DATA LANGUAGE...
"""

import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from itertools import takewhile
from math import sqrt
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from recipes import texts
from recipes.languages import LANGUAGES
from topicrank import columns
from topicrank.languages import all_languages, get_language
from topicrank.languages.base import WORDLISTS
from topicrank.languages.spelling import fold
from topicrank.text import traits
from topicrank.text.analysis import Analysis, analyse
from topicrank.text.candidates import CandidateRules, longest_runs
from topicrank.text.pipelines import BUNDLED, load_pipeline
from topicrank.text.pos import Tag
from topicrank.text.terms.compounds import linked_nouns
from topicrank.text.tokens import Tokens

COMMON_GIVEN_NAMES = Path(__file__).with_name("given_names.txt")
"""A model wrote this list. A little news is too little to find them all."""
MOST_DOCUMENTS = 5000  # of each corpus
EVERYDAY_SHARE = 0.002  # of a genre's documents
MOST_OTHER_USES = 12  # documents, in which a borrowed given name is a word or a name by itself
OWN_WORD_SHARE = 0.0001  # of the tokens, from which another language's word is this one's too


@dataclass
class Usage:
    """How one genre uses its common nouns and adjectives."""

    size: int = 0
    """Documents."""
    tokens: int = 0
    is_labelled: bool = True
    """Whether its documents have keyphrases. If not, their `subjects` stand in."""
    lower_case: Counter[str] = field(default_factory=Counter)
    """Of any part of speech."""
    occurrences: Counter[str] = field(default_factory=Counter)
    as_adjective: Counter[str] = field(default_factory=Counter)
    documents: Counter[str] = field(default_factory=Counter)
    as_keyphrase: Counter[str] = field(default_factory=Counter)
    """The documents that hold a word and have it, alone, among their keyphrases."""
    in_keyphrase: Counter[str] = field(default_factory=Counter)
    """Those that have it inside one."""
    compounds: Counter[str] = field(default_factory=Counter)
    """The documents that hold each pair of linked nouns."""

    def add(self, analysis: Analysis, keyphrases: list[str]) -> None:
        tags = np.asarray(analysis.tokens.tags)
        common = (analysis.nominal & (tags != Tag.PROPN)).nonzero()[0]
        found = list(map(fold, analysis.written(common, np.ones_like(common))))
        chosen = {fold(phrase).removesuffix("s") for phrase in keyphrases}
        self.size += 1
        self.lower_case.update(each.fold for each in analysis.tokens.lexemes if each.text.islower())
        self.tokens += len(analysis.tokens)
        self.occurrences.update(found)
        self.as_adjective.update(np.array(found)[tags[common] == Tag.ADJ].tolist())
        self.documents.update(set(found))
        self.as_keyphrase.update(word for word in set(found) if word.removesuffix("s") in chosen)
        self.in_keyphrase.update(set(found) & set(fold(" ".join(keyphrases)).split()))
        pairs = linked_nouns(analysis.tokens)
        self.compounds.update({fold(analysis.tokens.text(*span)) for span in pairs})


@dataclass
class Names:
    """How news uses capitalised words. Each count is of documents."""

    alone: Counter[str] = field(default_factory=Counter)
    unintroduced: Counter[str] = field(default_factory=Counter)
    """Alone, in a document with no longer name that holds it."""
    pairs: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Names of two words."""
    shortened: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The same, in a document that also has the second word alone, without an article."""
    linked: Counter[str] = field(default_factory=Counter)
    """After a name and a link, where that may add a surname."""

    def add(self, analysis: Analysis) -> None:
        tokens = analysis.tokens
        is_name = analysis.nominal & (np.asarray(tokens.tags) == Tag.PROPN)
        is_name &= np.asarray(tokens.traits) & traits.CAPITALISED != 0
        runs = np.reshape(longest_runs(tokens, columns.of(is_name), []), (-1, 2)).tolist()
        if tokens.language.surnames_take_links:  # The "Silva" of "Lula da Silva" is not alone.
            linked = [run for run in runs if _follows_linked_name(tokens, run[0])]
            self.linked.update({fold(tokens.text(*run)) for run in linked})
            runs = [run for run in runs if run not in linked]
        names = [fold(tokens.text(*run)).split() for run in runs]
        is_bare = [tokens.tags[first - 1] != Tag.DET for first, _ in runs]
        alone = {name[0] for name in names if len(name) == 1}
        bare = {name[0] for name, its in zip(names, is_bare, strict=True) if its and len(name) == 1}
        self.alone.update(alone)
        self.unintroduced.update(alone - {word for name in names if name[1:] for word in name})
        pairs = {(name[0], name[1]) for name in names if len(name) == 2}
        self.pairs.update(pairs)
        self.shortened.update(pair for pair in pairs if pair[1] in bare)


def _follows_linked_name(tokens: Tokens, at: int) -> bool:
    return tokens.has(at - 1, traits.NAME_LINK) and tokens.is_name(at - 2)


def filler(genres: list[Usage]) -> dict[str, set[str]]:
    """Words that every genre uses, few documents repeat, and almost none has as a keyphrase."""
    generic, vague = set(), set()
    for word in set[str]().union(*(genre.documents for genre in genres)):
        occurrences = sum(genre.occurrences[word] for genre in genres)
        documents = sum(genre.documents[word] for genre in genres)
        chosen = sum(genre.as_keyphrase[word] for genre in genres) / documents
        repeats = occurrences / documents
        # Its rate for a million tokens, in the genre that uses it least.
        spread = min(1e6 * genre.occurrences[word] / genre.tokens for genre in genres)
        commonest = max(genre.documents[word] / genre.size for genre in genres)
        if 2 * sum(genre.as_adjective[word] for genre in genres) > occurrences:
            in_keyphrase = sum(genre.in_keyphrase[word] for genre in genres) / documents
            if spread >= 25 and in_keyphrase < 0.01:
                generic.add(word)
        elif chosen >= 0.005:
            continue
        elif not all(genre.is_labelled for genre in genres):
            # Titles name fewer subjects than keyphrases do, so the other signs must be plainer.
            if documents >= 30 and spread >= 20 and (repeats <= 1.3 or commonest >= 0.04):
                vague.add(word)
        elif spread >= 30 and repeats <= 1.15:
            generic.add(word)
        elif (spread >= 8 and repeats <= 1.7) or commonest >= 0.04:
            vague.add(word)
    return {"generic": generic, "vague": vague}


def everyday(genres: list[Usage]) -> set[str]:
    """Nouns that some genre has in many of its documents."""
    return {
        word
        for genre in genres
        for word, documents in genre.documents.items()
        if documents >= EVERYDAY_SHARE * genre.size
        and 2 * genre.as_adjective[word] < genre.occurrences[word]
    }


def compounds(genres: list[Usage], counting_words: frozenset[str]) -> set[str]:
    """Linked nouns that account for much of the use of both, unlike "end of the film"."""
    documents = sum((genre.documents for genre in genres), Counter[str]())
    fixed = set()
    for pair, count in sum((genre.compounds for genre in genres), Counter[str]()).items():
        first, *_, last = re.split("[ ']", pair)
        typical = sqrt(documents[first] * documents[last])
        is_fixed = count >= max(5, 0.06 * typical) or count >= max(8, 0.1 * documents[last])
        # A last word with no other use comes from a page's boilerplate.
        if is_fixed and count < documents[last] and counting_words.isdisjoint((first, last)):
            fixed.add(pair)
    return fixed


def standalone_names(names: Names) -> set[str]:
    """Names that need no introduction, as "Mexico" needs no "New"."""
    return {
        word
        for word, count in names.unintroduced.items()
        if count >= max(4, 0.5 * names.alone[word])
    }


def given_names(names: Names, common: Counter[str]) -> set[str]:
    """Words that begin names which are then shortened to their second word."""
    pairs, shortened, surnames = Counter[str](), Counter[str](), Counter[str]()
    bearers = Counter(first for first, _ in names.pairs)
    for pair, count in names.pairs.items():
        pairs[pair[0]] += count
        shortened[pair[0]] += names.shortened[pair]
        surnames[pair[0]] += names.shortened[pair] > 0
    return {
        word
        for word, count in pairs.items()
        # Count documents or else distinct names, so that one much-named bearer does not decide.
        if (
            shortened[word] >= max(3, 0.25 * count) or surnames[word] >= max(2, 0.3 * bearers[word])
        )
        and names.unintroduced[word] <= 0.5 * count
        and (common[word] <= 0.5 * count or surnames[word] >= 10)  # "Bill" and "Mark"
        and len(word) > 2
    }


def foreign_words(code: str, genres: list[Usage]) -> set[str]:
    """The function words of the other languages, but for those that this one uses too."""
    uses = sum((genre.lower_case for genre in genres), Counter[str]())
    most = OWN_WORD_SHARE * sum(genre.tokens for genre in genres)
    words = set[str]().union(*(each.function_words for each in all_languages().values()))
    others = words - get_language(code).function_words
    return {word for word in others if uses[word] <= most and len(word) > 1}


def subjects(analysis: Analysis) -> list[str]:
    """In the place of keyphrases that nobody gave: the nouns of the title that the text repeats."""
    tokens = analysis.tokens
    title = takewhile(lambda at: tokens.written(at) not in ".\n", range(min(len(tokens), 20)))
    return [tokens.written(at) for at in title if tokens.is_nominal(at) and tokens.uses(at) > 3]


def count(data: Path, code: str) -> tuple[list[Usage], Names]:
    pipeline, rules = load_pipeline(code, BUNDLED[code]), CandidateRules(candidates="paper")
    genres, names = [], Names()
    for genre, sources in LANGUAGES[code].genres.items():
        genres.append(usage := Usage())
        for source in sources:
            for document in texts.records(data, source)[:MOST_DOCUMENTS]:
                analysis = analyse(document["text"], pipeline, rules)
                usage.is_labelled = "keyphrases" in document
                usage.add(analysis, document.get("keyphrases") or subjects(analysis))
                if "news" in genre:
                    names.add(analysis)
    return genres, names


def write(counts: dict[str, tuple[list[Usage], Names]]) -> None:
    # News names people and places from everywhere, so all languages borrow English's names, and
    # each other's given names.
    english = get_language("en")
    nouns = {
        code: sum((each.documents for each in genres), Counter[str]())
        for code, (genres, _) in counts.items()
    }
    own_given = {code: given_names(names, nouns[code]) for code, (_, names) in counts.items()}
    borrowed = english.wordlist("given-names").union(*own_given.values())
    for code, (genres, names) in counts.items():
        language, common = get_language(code), nouns[code]
        given = own_given[code] | set(COMMON_GIVEN_NAMES.read_text("utf-8").split())
        given |= {
            name for name in borrowed if common[name] + names.unintroduced[name] <= MOST_OTHER_USES
        }
        standalone = standalone_names(names) | {
            name for name in english.wordlist("standalone-names") if not common[name]
        }
        standalone -= {name for name, count in names.linked.items() if count > names.alone[name]}
        titles = language.roles | language.courtesy_titles | language.weekdays | language.months
        given -= titles | language.function_words | language.generic_words | language.particles
        lists = filler(genres) | {
            "everyday": everyday(genres),
            "compounds": compounds(
                genres, language.generic_words | language.units | language.classifiers
            ),
            "given-names": given,
            "standalone-names": standalone - given - titles,
            "foreign": foreign_words(code, genres),
        }
        for name, listed in lists.items():
            (WORDLISTS / f"{code}-{name}.txt").write_text("\n".join([*sorted(listed), ""]), "utf-8")
            print(f"{code}-{name}: {len(listed)} words")


if __name__ == "__main__":
    with threadpool_limits(1):
        write({code: count(Path(sys.argv[1]), code) for code in sys.argv[2:]})
