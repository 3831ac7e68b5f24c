# cython: boundscheck=True
"""When two English words are the same: plurals, British spellings, and the forms of a verb."""

import re

from topicrank.languages.base import rewrites, word_pairs, word_set
from topicrank.languages.spelling import fold, without_accents

_PLURAL_ACRONYM = re.compile(r"[A-Z\d]{2,}s")
_IRREGULAR_PLURALS = dict(
    word_pairs(
        """children child, men man, women woman, mice mouse, teeth tooth, feet foot, geese goose,
        wolves wolf, knives knife, wives wife, lives life, leaves leaf, halves half, calves calf,
        shelves shelf, thieves thief, loaves loaf, criteria criterion, phenomena phenomenon,
        bacteria bacterium, indices index, matrices matrix, vertices vertex, appendices appendix,
        corpora corpus, stimuli stimulus, fungi fungus, nuclei nucleus, curricula curriculum,
        spectra spectrum, automata automaton, formulae formula, larvae larva, antennae antenna,
        crises crisis, diagnoses diagnosis, quizzes quiz, ads ad, ids id, pcs pc, tvs tv"""
    )
)
# A final "s" that makes no plural, or makes another word: "economics" is not "economic".
_NO_PLURALS = word_set(
    """news series species means goods economics politics physics ethics electronics graphics
    statistics mechanics genetics logistics athletics gas bias alias atlas canvas lens chaos
    diabetes texas christmas"""
)
# Singulars that the rules below would not give.
_KEEP_THEIR_ENDING = word_set(
    """movie cookie calorie zombie selfie rookie smoothie brownie hoodie prairie goalie veggie
    freebie newbie indie cache niche ache headache avalanche moustache mustache tranche cliche
    shoe toe foe canoe use abuse misuse excuse fuse muse reuse menu guru emu gpu cpu sku bureau
    plateau taxi ski wiki kiwi emoji api safari bikini tsunami rabbi israeli iraqi pakistani"""
)
_PLURALS = rewrites(
    (r"(?<=..)ies$", "y"),
    (r"(?<=ly|he)ses$", "sis"),  # analyses, hypotheses
    (r"(ss|sh|ch|x|zz|tz|o|[^aeo]us|^gas|[bl]ias|^atlas|canvas|^lens)es$", r"\1"),
    (r"(?<![siu])s$", ""),
)
_BRITISH_ENDING = re.compile(
    r"""(?x) (?<=..[iy]) s (?=(?:e[dr]?|ing|ation|ational|able)$)          # optimise
    | (?<=..) our (?=(?:ed|ing|al|ally|ful|less|hood|ite|able|y|er)?$)     # labour
    | (?<=..[bt]) re $ | (?<=..log) ue $ | (?<=program) me $               # centre, catalogue
    | (?<=defen|offen|licen) c (?=e$)
    | (?<=..[dnvbuscw]el) l (?=(?:ed|ing|er)$)                       # modelling
    """
)
_AMERICAN_ENDINGS = {"s": "z", "our": "or", "re": "er", "ue": "", "me": "", "c": "s", "l": ""}
# The same in every spelling, though they look British.
_ONE_SPELLING = re.compile(
    r"""(?x) (?: .*(?:[vwcaou]|mpr|rpr|[eo]m|erc|ert|and|nch|esp)is (?<!criticis) (?<!emis)
    | prais | crisis | paradis | treatis | denis | elis | chemis )  (?:e[dr]?|ing|able|ation)
    | (?:fl|sc|det|cont|dev|ton|am|vel|seym)our.* | .*(?:sel|swel|dwel)l.* | timbre"""
)
_AMERICAN_WORDS = dict(
    word_pairs(
        """aluminium aluminum, tyre tire, grey gray, mould mold, plough plow, sulphur sulfur,
        jewellery jewelry, aeroplane airplane, ageing aging, judgement judgment,
        acknowledgement acknowledgment, artefact artifact, manoeuvre maneuver, sceptic skeptic,
        scepticism skepticism, pyjama pajama, enrolment enrollment, fulfilment fulfillment,
        instalment installment, counsellor counselor, counselling counseling, foetus fetus,
        foetal fetal, oestrogen estrogen, oedema edema, oesophagus esophagus, diarrhoea diarrhea,
        paediatric pediatric, orthopaedic orthopedic, encyclopaedia encyclopedia, anaemia anemia,
        leukaemia leukemia, anaesthesia anesthesia, anaesthetic anesthetic, haemorrhage hemorrhage,
        haemoglobin hemoglobin, gynaecology gynecology, yoghurt yogurt, practise practice"""
    )
)
_MAY_BE_BRITISH = re.compile(r"[iy]s[aei]|our|[bt]re$|gue$|mme$|nce$|ell[ei]")
_KEEP_THEIR_ACCENTS = word_set("résumé rosé exposé")

_IRREGULAR_VERBS = dict(
    word_pairs(
        """ate eat, eaten eat, began begin, begun begin, bought buy, broke break, broken break,
        brought bring, built build, caught catch, chose choose, chosen choose, drove drive,
        driven drive, fell fall, fallen fall, flew fly, flown fly, forgot forget, forgotten forget,
        froze freeze, frozen freeze, grew grow, grown grow, heard hear, held hold, hid hide,
        hidden hide, hung hang, lost lose, paid pay, ran run, sent send, shown show, slept sleep,
        sold sell, spent spend, spoken speak, stole steal, stolen steal, threw throw, thrown throw,
        understood understand, withdrew withdraw, withdrawn withdraw, woke wake, wore wear,
        worn wear, wrote write, written write, died die, dying die, lied lie, lying lie,
        added add, adding add, agreed agree, guaranteed guarantee, controlled control,
        controlling control, focused focus, focusing focus, synced sync, syncing sync"""
    )
)
_VERB_ENDING = re.compile(r"(.*[aeiouy].*?)(?:(?<!e)ed|ing)")
# The stems that lost a final "e" to their ending: "charg", "delet", "stor".
_LOST_AN_E = re.compile(
    r"""(?x) (?: [cvu] | [^s]s | [^z]z | [^aeiourlw]l | [adr]g | (?:cha|ra|lle)ng | [wt]ast | creat
    | ^[^aeiou]* (?:qu)? [aeiouy] [^aeiouwxy]
    | (?:[^aeiou]|qu) (?: at | ut | ur | ir | ar | [aiou][dk] | in | ib | ap | [ou]m | [iu]l )
    | [iu]at | (?:l|mp)et | (?:m|qu|n)ot | (?:gn|pl|st|ad)or | (?:v|c|wr|un)it
    | [fh]er(?<![fnse]fer|ther) | uid ) $"""
)


def key(word: str) -> str:
    """
    >>> [key(word) for word in "Cities GPUs children analyses favourites marketing".split()]
    ['city', 'gpu', 'child', 'analysis', 'favorite', 'marketing']
    """
    word = (
        word[:-1].lower()
        if word[-1] == "s" and _PLURAL_ACRONYM.fullmatch(word)
        else _singular(fold(word))
    )
    if not word.isascii() and word not in _KEEP_THEIR_ACCENTS:
        word = without_accents(word)
    if (
        _MAY_BE_BRITISH.search(word)
        and word not in _AMERICAN_WORDS
        and not _ONE_SPELLING.fullmatch(word)
    ):
        return _BRITISH_ENDING.sub(lambda ending: _AMERICAN_ENDINGS[ending[0]], word)
    return _AMERICAN_WORDS.get(word, word)


def _singular(word: str) -> str:
    if word in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[word]
    if word[-1] != "s" or len(word) < 4 or word in _NO_PLURALS:
        return word
    if word[-2] not in "esiu" or word[:-1] in _KEEP_THEIR_ENDING:
        return word[:-1]
    for pattern, replacement in _PLURALS:
        if pattern.search(word):
            return pattern.sub(replacement, word)
    return word


def infinitive(key: str) -> str:
    """
    >>> [infinitive(key) for key in "crashed charging stopped tried paid".split()]
    ['crash', 'charge', 'stop', 'try', 'pay']
    """
    if key in _IRREGULAR_VERBS or not (inflected := _VERB_ENDING.fullmatch(key)):
        return _IRREGULAR_VERBS.get(key, key)
    stem = inflected[1]
    if key.endswith("ied"):
        return stem[:-1] + "y"
    if stem[-2:-1] == stem[-1] and stem[-1] not in "eflsz":
        return stem[:-1]
    return stem + "e" if _LOST_AN_E.search(stem) else stem
