# cython: boundscheck=True
"""When two French words are the same: plurals, lost accents, and genders and tenses."""

import re

from topicrank.languages.base import rewrites, rewritten, word_pairs, word_set
from topicrank.languages.spelling import fold, without_accents

_IRREGULAR = dict(
    word_pairs(
        """yeux oeil, travaux travail, vitraux vitrail, coraux corail, émaux émail, baux bail,
        cieux ciel, noyaux noyau, tuyaux tuyau, joyaux joyau, matériaux matériau, clef clé,
        clefs clé, ans an"""
    )
)
# Without its last letter, each would be another word or no word: "cours" is not "cour".
_NO_PLURALS = word_set(
    """fois mois paris marais cours fonds pays temps corps poids prix taux choix voix paix croix
    faux fils bois sens frais pois mars vers dans sans sous plus très après chaux"""
)
# Capitals often lose their accents, so accents count only where they tell two words apart.
_KEEP_THEIR_ACCENTS = word_set(
    """côte côté pêche pêcheur tâche mûr mûre sûr jeûne forêt pâte pâté mâle maïs dû où là à
    comté traité cité limité"""
)
_PAST_PARTICIPLE = re.compile(r".*(?<![iéeurnl]t)(?<!^caf)(?<!^cl)é")  # "marché", not "santé"

_MASCULINE = rewrites(
    (r"euse$", "eu"),
    (r"ive$", "if"),
    (r"(el|en|on|et)[lnt]e$", r"\1"),
    (r"ee$", "é"),
    (r"(nt|al|ai|rt|rd|nd|ud|in|eur|ier|air)e$", r"\1"),
)
_PRESENT_TENSE = rewrites((r"(?<=...)(?:é|ee|er|ez|ait|aient|ent|era|eront|erait)$", "e"))


def key(word: str) -> str:
    """
    >>> [key(word) for word in "Journaux ÉTATS réseaux marchés marches".split()]
    ['journal', 'etat', 'reseau', 'marché', 'marche']
    """
    word = _singular(fold(word))
    if word.isascii() or word in _KEEP_THEIR_ACCENTS:
        return word
    if word[-1] == "é" and _PAST_PARTICIPLE.fullmatch(word):
        return without_accents(word[:-1]) + "é"
    return without_accents(word)


def _singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word[-1] not in "sx" or len(word) < 4 or word in _NO_PLURALS or word in _KEEP_THEIR_ACCENTS:
        return word
    if word.endswith("aux") and not word.endswith("eaux"):
        return word[:-2] + "l"
    return word[:-1] if word.endswith(("s", "ux")) and not word.endswith("ss") else word


def masculine(key: str) -> str:
    return rewritten(key, _MASCULINE)


def present_tense(key: str) -> str:
    """A verb in "-er" gets the form that it shares with its noun: "marche"."""
    return rewritten(key, _PRESENT_TENSE)
