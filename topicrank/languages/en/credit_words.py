"""How English news credits its writers and outlets."""

from topicrank.languages.base import word_set
from topicrank.languages.credit_words import WORLD_OUTLET_WORDS, WORLD_OUTLETS, CreditWords

CREDIT_WORDS = CreditWords(
    bylines="by, words|story|reported by",
    labels="""photograph|photographs|photo|photos|picture|image|illustration :,
    credit|contributing :, photo|image|picture credit :,
    photograph|photographs|photo|photos|illustration by, reporting|editing|writing by,
    additional reporting|writing by""",
    notes="""contributed to this report|story|article, contributed reporting,
    follow ... on twitter, reporter|reporters|correspondent ... contributed""",
    citations="""told|tells|telling @, according to @,
    seen|obtained|reviewed|reported|published by @, spoke|speaking|spoken|talking|confirmed to @,
    statement|email|e-mail|comments|provided|leaked to @, shared with @, speaking on @, reports @,
    reports by @, @ understands|reports|reported that|.|on, @ understands,
    @ has learned|learnt|seen|contacted|approached|obtained,
    @ first|previously|earlier reported""",
    tellings="told|tells @, interview with @, speaking to @",
    scoops="""@ can reveal|disclose, @ understands ., @ has learned|learnt .,
    documents|document|emails|letter|memo seen|obtained by @,
    when contacted|approached|reached by @, said in an interview with @""",
    outlets=WORLD_OUTLETS | word_set("abc axios buzzfeed espn itv msnbc npr pbs politico"),
    outlet_words=WORLD_OUTLET_WORDS
    | word_set(
        """bulletin chronicle courier dispatch enquirer examiner gazette globe independent
        inquirer mirror observer online sentinel star sun today"""
    ),
    media=word_set(
        """broadcaster channel daily magazine news newspaper podcast radio tabloid television tv
        website weekly"""
    ),
    audiences=word_set(
        """assembly cabinet cia commons conference congress fbi forum inquiry lords mps
        parliament police senate summit un"""
    ),
)
