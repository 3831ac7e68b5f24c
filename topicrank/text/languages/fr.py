"""French."""

from topicrank.text.languages.base import Language, word_set

_FUNCTION_WORDS = word_set(
    """le la les un une des du de au aux à en dans sur sous pour par avec sans chez entre et ou où
    mais que qui dont ce cet cette ces se sa ses son leur leurs notre nos votre vos il ils elle
    elles nous vous je ne est sont ont l' d' qu' l’ d’ qu’"""
)
_ALSO_NOUNS = word_set("son est le la")  # Or parts of names, as in "Le Corbusier".
_NOT_CONTENT = word_set(
    """autre autres même mêmes tel tels telle telles tout tous toute toutes plusieurs quelques
    certain certains certaine certaines doi"""
)

FRENCH = Language(
    telltales=word_set(
        "les des du et est une dans pour qui sur au aux cette sont avec ont à été le ces"
    ),
    elision=r"(?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)['’]",
    enclitic=r"(?<!rendez)-(?:t-)?(?:ils?|elles?|on|je|tu|nous|vous|ce|moi|toi|lui|y|en|les?|la|ci|là)",
    titles=word_set("Mme Mlle MM"),
    abbreviations=word_set("cit éd env"),
    function_words=_FUNCTION_WORDS,
    stop_words=(_FUNCTION_WORDS | _NOT_CONTENT) - _ALSO_NOUNS,
    short_words=word_set("an as dé ia nu or ue"),
    labels=word_set("tableau chapitre"),
    months=word_set(
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
    ),
    weekdays=word_set("lundi mardi mercredi jeudi vendredi samedi dimanche"),
    set_phrases="""en EFFET, en FAIT, du FAIT, par EXEMPLE, GRÂCE à, GRÂCE au, GRÂCE aux, FACE à,
    FACE au, FACE aux, SUITE à, SUITE au, SUITE aux, à la SUITE, en RAISON, à CAUSE, en CAUSE,
    au COURS, en COURS, au SEIN, à TRAVERS, à PROPOS, au LIEU, eu LIEU, a LIEU, aura LIEU,
    en REVANCHE, par RAPPORT, en PARTICULIER, en GÉNÉRAL, à NOUVEAU, de NOUVEAU, d' une PART,
    d' autre PART, de la PART, fait PARTIE, en PARTIE, en PLACE, en COMPTE, en OEUVRE, en VUE,
    en FONCTION, en MATIÈRE, en TRAIN de, en TRAIN d', en FAVEUR, en CAS, au TOTAL, au BOUT,
    au DÉBUT, au MOMENT, au TERME, en TERMES, au SUJET, au NIVEAU, dans le CADRE, à l' OCCASION,
    à l' ISSUE, à l' ÉGARD, de son CÔTÉ, de leur CÔTÉ, par CONSÉQUENT, sans DOUTE, à la FOIS,
    bien SÛR, de FAÇON, de MANIÈRE, à PEINE, au CONTRAIRE, en même TEMPS""",
    links=word_set("de d'"),
    weak_links=word_set("à en"),
    loose_links=word_set("du des par sans"),
)
