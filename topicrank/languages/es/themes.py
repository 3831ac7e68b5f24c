"""How Spanish negates and judges."""

from topicrank.languages.base import with_endings, word_pairs, word_set
from topicrank.languages.theme_words import ThemeWords

# They negate alone, or agree with a "no" before them.
_AGREEING = word_set("nunca jamás jamas nada ningún ningun ninguna ninguno ni tampoco apenas")

THEMES = ThemeWords(
    negators=_AGREEING | word_set("no sin nadie imposible"),
    nouns_after_articles=word_set("poco nada no"),
    adjective_negators=word_set("poco"),
    two_word_negators=word_pairs("falta de, carece de, carecen de, lejos de, niega a, niegan a"),
    endings=word_set("deja dejan dejó dejo dejaron dejado"),
    ending_link="de",
    affirmers=word_set("solo sólo solamente únicamente obstante embargo duda dudas parar"),
    praising_idioms=word_pairs("recomendarlo suficiente, agradecer suficiente"),
    passed_over=_AGREEING
    | word_set(
        """de un una unos unas muy tan más mas demasiado bastante mucho mucha muchos muchas
        suficiente del todo para siquiera hay había habia hubo tiene tienen tengo tenía tenia tuve
        tener es son era fue está esta están estoy estaba ser estar sido parece resulta puedo puede
        pueden pude podido poder consigo logro"""
    ),
    pronouns=word_set("me te se nos os le les lo la los las"),
    turns=word_set("pero sino aunque embargo salvo excepto porque pues y cuando si hasta"),
    prohibition=r"(?:no|nunca) (?:l[ao]s? )?"
    r"(?:compr|descargu|instal|contrat|reserv|us)(?:en|es|eis|éis)",
    empty_predicates=word_set(
        """sé sabe saber sabía creo cree creer pienso piensa quiero quiere quieren quería querer
        puedo puede pueden podía poder pude podido hace hacen hacer hecho hizo hago digo dice dicen
        decir dicho dijo veo ve ver visto va van voy ir da dan dar dado dio hay había hubo tengo
        tiene tienen tenía tuve tener tenido es son era fue ser sido está están estaba estar estado
        debe deben debería pone poner puesto parece parecen queda quedan sigue siguen viene vienen
        lleva llevo pasa pasó deja dejó dejar resulta seguro segura posible cosa vez caso idea
        manera"""
    ),
    opinions=with_endings(
        """buen perfect estupend fantástic maravillos bonit rápid sencill práctic sólid limpi cómod
        correct clar precis fresc ric content satisfech satisfactori atent barat tranquil silencios
        intuitiv adecuad alt positiv mal pésim lent suci ruidos negativ""",
        "o a os as",
    )
    | with_endings(
        """excelente agradable fiable confiable amable estable eficiente resistente razonable
        recomendable aceptable horrible terrible grande grave""",
        "- s",
    )
    | with_endings("mejor genial fácil útil puntual profesional peor débil", "- es")
    | word_set("buen gran eficaz eficaces"),
    aspects=word_set(
        "precio precios calidad servicio tamaño sabor habitación ubicación cuenta pedido atención"
    ),
    month_spellings={"setiembre": "sep", "set": "sep"},
)
