"""The English words that have a capital though they are no names: "German", "Bayesian"."""

from topicrank.languages.base import word_set

_PROPER = word_set(
    """afghan anglo arab arabic arctic antarctic atlantic aztec baltic baptist basque bengali
    buddhist catholic celtic christmas confederate cretaceous cypriot cyrillic czech dutch emirati
    filipino franco french gaelic germanic gothic greek hebrew hellenic hellenistic hindi hindu
    hispanic icelandic indo inuit iraqi islam islamic islamist islamophobia israeli jesuit jew
    jurassic kazakh kuwaiti latin latina latino maoist maori marxism marxist methodist mormon muslim
    nazi nepali nordic olympic pakistani paralympic protestant punjabi qatari saudi shia shiite sikh
    sino slavic slovak somali soviet sunni swiss tamil thai tory uzbek welsh yemeni zionist
    british cornish danish english finnish flemish irish jewish kurdish scottish spanish swedish
    turkish yiddish
    african american andean anglican angolan boolean caribbean chilean cuban dominican elizabethan
    euclidean european german guatemalan himalayan jamaican kenyan korean libyan lutheran mayan
    mediterranean mexican moroccan nicaraguan roman rwandan salvadoran shakespearean texan tibetan
    ugandan venezuelan zimbabwean
    alzheimer bayes doppler euler fourier gauss hilbert kalman laplace markov pareto parkinson
    poisson turing voronoi"""
)
# Most words in "-ian" and "-ese" come from names.
_COMMON_ENDINGS = tuple(
    """ician arian amphibian avian bohemian circadian civilian comedian custodian dietitian
    dystopian equestrian guardian historian lesbian mammalian median meridian obsidian pedestrian
    quotidian reptilian simian theologian utopian cheese diocese geese manganese obese
    these""".split()
)
_PROPER_DESPITE_THEM = word_set("bavarian bulgarian hungarian")


def is_proper_word(word: str) -> bool:
    """
    >>> [is_proper_word(word) for word in "germans gaussian musicians human".split()]
    [True, True, False, False]
    """
    if word in _PROPER or (word := word.removesuffix("s")) in _PROPER:
        return True
    if word.endswith(("ian", "ese")):
        return word in _PROPER_DESPITE_THEM or not word.endswith(_COMMON_ENDINGS)
    return False
