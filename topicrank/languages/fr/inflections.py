# cython: boundscheck=True
"""When two French words are the same: plurals, lost accents, and genders and tenses.

A key is a word's singular. Where the rules only spoil a word, as "avis" gives "avi", they need no
exception. They do where they would part its forms, or join it to another word.
"""

from topicrank.languages import spelling
from topicrank.languages.base import word_set
from topicrank.languages.endings import Endings

# Capitals and hasty typing lose accents, so those count only where they tell two words apart.
_KEEP_THEIR_ACCENTS = word_set(
    """côte côté pêche pêcheur péché tâche mûr mûre sûr jeûne forêt pâte pâté mâle maïs gêne côlon
    émail dû où là à dès"""
)
# A last "é" tells "marché" from "marche". It tells nothing in "société" or "café".
# These have lost their other accents.
_NEEDLESS_LAST_ACCENTS: Endings = Endings(
    """-ité -ite, -ieté -iete, -neté -nete, -ureté -urete, -vreté -vrete, propreté proprete,
    -auté -aute, -culté -culte, -tié -tie, santé sante, volonté volonte, liberté liberte,
    fierté fierte, eté ete, café cafe, clé cle, bebé bebe, degré degre, congé conge, telé tele,
    canapé canape, supermarché supermarche""",
    unchanged="-traité -limité cité invité visité merité habité explicité felicité sauté",
)

# These have lost their accents. "Nouvel" is here because its plural is "nouveaux".
_PLURALS: Endings = Endings(
    """-s -, -ux -u, -aux -al, -eaux -eau, ideaux ideal, -oyaux -oyau, royaux royal, -loyaux -loyal,
    tuyaux tuyau, -materiaux -materiau, etaux etau, esquimaux esquimau, -travaux -travail,
    vitraux vitrail, coraux corail, emaux émail, baux bail, yeux oeil, cieux ciel, ans an,
    matches match, sandwiches sandwich, clef cle, clefs cle, nouvel nouveau, bel beau,
    vieil vieux""",
    unchanged="""-ss fois mois paris marais cours fonds pays temps corps poids taux faux chaux fils
    bois sens frais pois mars vers dans sans sous plus tres apres pres mais maïs vieux https
    flux doux roux cannes""",
)

_FEMININES: Endings = Endings(
    """-ee -é, -euse -eu, -ive -if, -elle -el, -eille -eil, -enne -en, -onne -on, -ette -et,
    -iere -ier, -gere -ger, -trice -teur, -eure -eur, -aise -ai, -oise -oi, -cise -ci, -ale -al,
    -ante -ant, -ente -ent, -inte -int, -aite -ait, -uite -uit, -oite -oit, -cte -ct, -rte -rt,
    -plete -plet, -crete -cret, -nde -nd, -rde -rd, -aude -aud, -ine -in, -due -du, -nue -nu,
    decue decu, -lue -lu, -nie -ni, belle beau, nouvelle nouveau, vieille vieux,
    basse bas, grosse gro, fausse faux, fraiche frais, blanche blanc, franche franc, douce doux,
    longue long, publique public, neuve neuf, breve bref, seche sec, chere cher, claire clair,
    noire noir, bleue bleu, dure dur, future futur, haute haut, petite petit, seule seul,
    vraie vrai, jolie joli, polie poli, ravie ravi, nulle nul, gentille gentil, froide froid,
    prete pret, immediate immediat, inquiete inquiet, civile civil, commune commun, mûre mûr""",
    unchanged="sale ovale inerte",
)
_TENSES: Endings = Endings(
    """-é -e, -ee -e, -er -e, -ez -e, -ait -e, -aient -e, -ent -e, -ant -e, -era -e, -erai -e,
    -erait -e, -eront -e, -eraient -e, -faite -fait, -due -du, -dre -du, -enue -enu, -cue -cu""",
    unchanged="-fait -vient -tient",
)


def key(word: str) -> str:
    """
    >>> [key(word) for word in "Journaux ÉTATS réseaux marchés marches".split()]
    ['journal', 'etat', 'reseau', 'marché', 'marche']
    """
    word = spelling.fold(word)
    if not word.isascii():
        word = _with_telling_accents(word)
    if len(word) < 4:  # "GPS" is not "GP", so a plural this short must be listed.
        return _PLURALS.words.get(word, word)
    return _PLURALS.rewrite(word)


def _with_telling_accents(word: str) -> str:
    singular = word.removesuffix("s")
    if word in _KEEP_THEIR_ACCENTS or singular in _KEEP_THEIR_ACCENTS:
        return word
    if singular.endswith("é"):
        return _NEEDLESS_LAST_ACCENTS.rewrite(spelling.without_accents(singular[:-1]) + "é")
    return spelling.without_accents(word)


def masculine(key: str) -> str:
    return _FEMININES.rewrite(key)


def present_tense(key: str) -> str:
    """A verb in "-er" gets the form that it shares with its noun: "marche"."""
    return _TENSES.rewrite(key)
