"""A language's labels, indexed so that a look-up takes no longer in a larger vocabulary."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from topicrank.arrays import Floats, Hashes, Ints, Mask, Segments, ranges, sums
from topicrank.text.languages import get_language
from topicrank.text.languages.wordlists import wordlist
from topicrank.text.phrases import span_keys
from topicrank.text.words import fold
from topicrank.vocabulary.concepts import ANY_LANGUAGE, Concept
from topicrank.vocabulary.sparse import Lists
from topicrank.vocabulary.words import Words, find_words, initials

LONGEST_LABEL = 16
"""In words. A longer label is never matched."""
_MOST_LABELS_A_WORD = 40

# Bits of `LabelIndex.traits`.
ACRONYM = 1  # one short word in capitals, which the text must write so too
INITIALS = 2  # an acronym that is only our guess
SHORT = 4  # one word so short that it may spell another: "lead", "can"
NAME = 8  # one word whose capital means something: "Turkey"

_QUALIFIED = re.compile(r"(.*\S)\s+\(([^()]+)\)")


class _Form(NamedTuple):
    """One way in which a text may name a concept."""

    concept: int
    text: str
    qualifier: str = ""
    traits: int = 0


@dataclass(frozen=True)
class LabelIndex:
    """Labels are sorted by key, and words by stem. A label's qualifier is no part of its words."""

    keys: Hashes
    """By label: the sum of its stems, which is the same in any order."""
    ordered_keys: Hashes
    """By label: a key that depends on the order."""
    form_keys: Hashes
    """By label: the sum of its words' forms."""
    concepts: Ints
    """By label."""
    breaks: Ints
    """By label: the punctuation marks and conjunctions inside it."""
    traits: Ints
    """By label."""
    words: Lists
    """By label: its words, each with its share of the label's meaning."""
    qualifiers: Lists
    """By label: the words in brackets after it."""
    main_labels: Ints
    """By concept: its preferred label, or -1."""
    stems: Hashes
    """By word."""
    idf: Floats
    """By word: its rarity in the language, from 0 to 1."""
    specificity: Floats
    """By word: its rarity among the labels, from 0 to 1."""
    holders: Lists
    """By word: the labels of several words in which it counts most."""

    def __len__(self) -> int:
        return len(self.keys)

    def have(self, labels: Ints, traits: int) -> Mask:
        return np.asarray(self.traits[labels] & traits != 0)

    @classmethod
    def build(
        cls, concepts: list[Concept], language: str, idf: Callable[[Hashes], Floats]
    ) -> "LabelIndex":
        """`idf` gives the rarity of plain stems, from 0 to 1."""
        forms = _forms(concepts, language)
        words, owners = _words_of([form.text for form in forms], language)
        sizes = np.bincount(owners, minlength=len(forms))
        usable = ((sizes > 0) & (sizes <= LONGEST_LABEL)).nonzero()[0]
        firsts = owners.searchsorted(usable)
        keys = span_sums(words.stems, firsts, sizes[usable])
        order = keys.argsort(kind="stable")
        chosen, firsts = usable[order], firsts[order]  # By label: its form, and its first word.
        sizes, labels = sizes[chosen], np.arange(len(chosen))
        concept_of = np.array([form.concept for form in forms], np.int32)[chosen]
        traits = np.array([form.traits for form in forms], np.uint8)[chosen]
        main_labels = np.full(len(concepts), -1, np.int32)
        last_to_first = (-chosen).argsort()
        main_labels[concept_of[last_to_first]] = last_to_first  # The last assignment holds.

        qualifiers, qualified = _words_of([forms[at].qualifier for at in chosen.tolist()], language)
        members, member_labels = ranges(firsts, sizes), labels.repeat(sizes)
        stems, examples, numbers = np.unique(
            np.append(words.stems[members], qualifiers.stems), True, True
        )
        member_words, qualifier_words = np.split(numbers, [len(members)])
        rarity = idf(np.append(words.plain_stems[members], qualifiers.plain_stems)[examples])
        # A small vocabulary is too little to judge by, so it counts as part of a larger one.
        total = max(len(labels), 1000)
        uses = np.bincount(member_words, minlength=len(stems)).clip(1)
        specificity = np.log(total / uses.clip(max=total)) / np.log(total)
        weights = (0.05 + rarity + specificity)[member_words] ** 2
        shares = weights / sums(member_labels, weights)[member_labels]
        in_phrase = sizes[member_labels] > 1
        return cls(
            keys[order],
            span_keys(words.stems, firsts, sizes),
            span_sums(words.forms, firsts, sizes),
            concept_of,
            (words.clauses[firsts + sizes - 1] - words.clauses[firsts]).astype(np.int16),
            traits,
            Lists.build(len(labels), member_labels, member_words, shares),
            Lists.build(len(labels), qualified, qualifier_words),
            main_labels,
            stems,
            rarity.astype(np.float32),
            specificity.astype(np.float32),
            Lists.build(
                len(stems),
                member_words[in_phrase],
                member_labels[in_phrase],
                shares[in_phrase],
                _MOST_LABELS_A_WORD,
            ),
        )


def span_sums(hashes: Hashes, firsts: Ints, lengths: Ints) -> Hashes:
    """A key for each span that does not depend on the order of its words."""
    return Segments(lengths).sum(hashes[ranges(firsts, lengths)])


def _words_of(texts: list[str], language: str) -> tuple[Words, Ints]:
    """The words of all the texts, and for each word its text."""
    words = find_words("\n".join(texts), language)
    ends = np.array([len(text) + 1 for text in texts], dtype=np.intp).cumsum()
    return words, ends.searchsorted(words.starts, side="right")


def _forms(concepts: list[Concept], language: str) -> list[_Form]:
    """Each concept's forms, from its preferred label on, and then the initials."""
    labels = [
        (number, label.text)
        for number, concept in enumerate(concepts)
        for label in sorted(concept.labels, key=lambda label: label.kind != "preferred")
        if label.language in (language, ANY_LANGUAGE)
    ]
    # Capitals say nothing in a vocabulary that gives them to every label.
    is_shouted = 2 * sum(text.isupper() and len(text) > 5 for _, text in labels) > len(labels)
    marks_names = 2 * sum(text[0].islower() for _, text in labels) > len(labels)
    names = wordlist(language, "standalone-names")
    forms: dict[_Form, None] = {}
    for number, label in labels:
        for text, qualifier in _spellings(label.lower() if is_shouted else label, language):
            traits = 0
            if text.isupper() and len(bare := text.replace(".", "")) <= 5 and bare.isalpha():
                traits = ACRONYM
            elif text.isalpha():
                is_name = text.istitle() and (marks_names or fold(text) in names)
                traits = SHORT * (len(text.removesuffix("s")) <= 5) | NAME * is_name
            forms[_Form(number, text, qualifier, traits)] = None
    guesses = dict.fromkeys((form.concept, initials(form.text, language)) for form in forms)
    uses = Counter(letters for _, letters in guesses)
    return list(forms) + [
        _Form(number, letters, "", ACRONYM | INITIALS)
        for number, letters in guesses
        if 3 <= len(letters) <= 6 and uses[letters] == 1 and letters.isalpha()
    ]


def _spellings(label: str, language: str) -> Iterator[tuple[str, str]]:
    """The texts that a label stands for, each with its qualifier.

    >>> list(_spellings("trees (mathematics)", "en"))
    [('trees', 'mathematics')]
    >>> list(_spellings("ROI (Return on investment)", "en"))
    [('ROI', ''), ('Return on investment', '')]
    >>> list(_spellings("e-mail", "en"))
    [('e-mail', ''), ('email', '')]
    """
    qualifier = ""
    if parts := _QUALIFIED.fullmatch(label):
        label, qualifier = parts.groups()
        if _abbreviates(label, qualifier) or _abbreviates(qualifier, label):
            yield label, ""
            label, qualifier = qualifier, ""
    yield label, qualifier
    if label.count("-") == 1:
        yield label.replace("-", ""), qualifier
    if not label.isupper() and label.upper() in get_language(language).acronyms:
        yield label.upper(), qualifier


def _abbreviates(acronym: str, phrase: str) -> bool:
    if " " in acronym or sum(map(str.isupper, acronym)) < 2 or acronym[0] != phrase[0].upper():
        return False
    letters = iter(phrase.lower())
    return all(letter in letters for letter in acronym.lower() if letter.isalpha())
