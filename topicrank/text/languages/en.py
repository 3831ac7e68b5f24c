"""English."""

from topicrank.text.languages.base import Language, word_set

_FUNCTION_WORDS = word_set(
    """a an the this that these those each every any some no of in on at to for from by with into
    onto about between among through during and or nor but if than because while whether which
    whose when is are was were be been has have had would should could it its we our they their he
    his she her you your not however there"""
)
_ALSO_NOUNS = word_set("it")
_NOT_CONTENT = word_set(
    """other others such many several more most few fewer much own same various et doi yesterday
    today tonight tomorrow"""
)

ENGLISH = Language(
    telltales=word_set(
        "the and of that with this which from are by be have has were their been it to for"
    ),
    enclitic=r"n['’]t|['’](?:s|re|ve|ll|d|m)",
    titles=word_set("Mr Mrs Ms Dr Prof Sen Rep Gov Gen Lt Col Sgt Capt Rev"),
    abbreviations=word_set("etc cf al eq eqs pp vs ibid eds approx proc"),
    function_words=_FUNCTION_WORDS,
    stop_words=(_FUNCTION_WORDS | _NOT_CONTENT) - _ALSO_NOUNS,
    short_words=word_set("ad ai ar ax eu hr id ip ml os ox pc pi tv uk ui ux vr"),
    labels=word_set("figure figures table section chapter equation page isbn issn"),
    abbreviated_labels=word_set("fig figs tab sect sec chap vol ref refs no art op"),
    months=word_set(
        "january february march april may june july august september october november december"
    ),
    set_phrases="""for EXAMPLE, for INSTANCE, in ADDITION, in ORDER to, in TERMS of, in FACT,
    in PARTICULAR, in GENERAL, in CONTRAST, as a RESULT, DUE to, the other HAND, with RESPECT,
    by MEANS, in SPITE, of COURSE, on BEHALF, into ACCOUNT, LAST YEAR, LAST MONTH, LAST WEEK,
    LAST NIGHT, NEXT YEAR, NEXT MONTH, NEXT WEEK""",
    adjectives_follow_nouns=False,
    articles_follow_links=False,
    links=word_set("of"),
)
