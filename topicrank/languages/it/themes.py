"""How Italian negates and judges."""

from topicrank.languages.base import with_endings, word_pairs, word_set
from topicrank.languages.theme_words import ThemeWords

# They negate alone, or agree with a "non" before them.
_AGREEING = word_set(
    "mai niente nulla nessun nessun' nessuna nessuno né nè neanche nemmeno neppure mica"
)

THEMES = ThemeWords(
    negators=_AGREEING | word_set("non no senza senz' impossibile"),
    nouns_after_articles=word_set("poco nulla niente no"),
    adjective_negators=word_set("poco"),
    two_word_negators=word_pairs(
        "mancanza di, manca di, privo di, priva di, privi di, prive di, rifiuta di, altro che"
    ),
    endings=word_set("smette smettono smesso smise"),
    ending_link="di",
    affirmers=word_set("solo soltanto solamente appena dubbio dubbi altro sosta"),
    praising_idioms=word_pairs("consigliarlo abbastanza, ringraziare abbastanza"),
    # What is missing takes an article too: "non c'è il wifi".
    passed_over=_AGREEING
    | word_set(
        """di d' a ad il lo la i gli le l' un uno una un' mi ti si ci vi li ne me te se ce ve c' m'
        s' alcun alcuna molto molta molti molte tanto così troppo più piu abbastanza affatto per del
        tutto è sono era erano ha hanno ho aveva avuto avere essere stato stata sembra risulta posso
        può possono potuto riesco riesce riuscito riuscita"""
    ),
    turns=word_set("ma però tuttavia bensì anzi tranne salvo perché perchè poiché e ed quando"),
    prohibition=r"non \w+(?:ate|ete|ite|are)(?:l[aeio])?",
    empty_predicates=word_set(
        """so sa sapere sapevo penso pensa pensavo credo crede voglio vuole vogliono volevo volere
        posso può possono potuto potere fa fanno faccio fare fatto fatta dico dice dicono dire detto
        vedo vede vedere visto vado vanno andare andato dà danno dare dato ho ha hanno aveva avere
        avuto è sono era erano essere stato stata sta stanno stare devo deve devono dovuto dovrebbe
        mette mettere messo prende prendere preso trovo trova trovare trovato sembra sembrano resta
        rimane viene vengono venire risulta smesso sicuro sicura possibile cosa volta caso idea
        modo"""
    ),
    opinions=with_endings(
        """buon ottim perfett bell rapid comod solid pulit corrett chiar precis content soddisfatt
        tranquill silenzios intuitiv adeguat robust alt positiv cattiv pessim lent rumoros scars
        gross negativ""",
        "o a i e",
    )
    | with_endings(
        """miglior eccellent piacevol gradevol affidabil veloc facil semplic util efficac efficient
        gentil cortes cordial disponibil puntual stabil resistent confortevol convenient
        professional soddisfacent accettabil peggior terribil orribil debol grand grav""",
        "e i",
    )
    | with_endings("fantastic pratic economic", "o a i he")
    | with_endings("fresc sporc", "o a hi he")
    | word_set("buon bel gran miglior"),
    aspects=word_set(
        """prezzo prezzi qualità servizio taglia sapore camera posizione conto ordine consegna
        assistenza"""
    ),
)
