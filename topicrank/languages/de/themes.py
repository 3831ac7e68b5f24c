"""How German negates and judges."""

from topicrank.languages.base import with_endings, word_pairs, word_set
from topicrank.languages.theme_words import ThemeWords

_DECLINED = "- e em en er es"
_CLAUSE_NEGATORS = word_set("nicht nich nie niemals nichts nix kaum keineswegs keinesfalls weder")

THEMES = ThemeWords(
    negators=_CLAUSE_NEGATORS
    | with_endings("kein", _DECLINED)
    | with_endings("fehlend mangelnd", "e em en er es")
    | word_set("keinerlei ohne niemand unmöglich"),
    nouns_after_articles=word_set("wenig nichts"),
    adjective_negators=word_set("wenig"),
    two_word_negators=word_pairs("mangel an, mangelt an, fehlt an, andere als"),
    preverbs=word_set("weder"),
    paired_negators=word_set("noch"),
    clause_negators=_CLAUSE_NEGATORS,
    linking_verbs=word_set("ist sind war waren wird wurde wurden gibt gab"),
    affirmers=word_set("nur bloß bloss zuletzt zweifel wunder frage umsonst selten"),
    praising_idioms=word_pairs("genug empfehlen, genug loben, genug danken"),
    passed_over=with_endings("ein", _DECLINED)
    | word_set(
        """so zu sehr mehr ganz gar allzu besonders wirklich richtig gerade einmal mal immer
        unbedingt genug genügend ausreichend sonderlich viel"""
    ),
    turns=word_set(
        """aber sondern doch jedoch trotzdem außer ausser denn und weil obwohl wenn dass daß bis
        deshalb"""
    ),
    prohibition=r"(?:nicht|nie|niemals) (?:kaufen|buchen|bestellen|installieren|herunterladen)",
    empty_predicates=with_endings(
        "mach sag glaub denk mein brauch komm bekomm schein bleib zeig versuch frag stell",
        "e en t te ten",
    )
    | word_set(
        """weiß weiss wissen wusste gewusst dachte gedacht gesagt gemacht kam kamen gekommen bekam
        gibt gab geben gegeben sehe sieht sehen sah gesehen finde findet finden fand gefunden nehme
        nimmt nehmen genommen lässt lassen ließ tun tut getan gehen ging gegangen steht stehen liegt
        liegen habe hat haben hatte hatten gehabt ist sind war waren sein gewesen wird werden wurde
        kann können konnte will wollen wollte muss müssen musste soll sollte möchte mag darf sicher
        möglich ahnung sache fall mal grund"""
    ),
    opinions=with_endings(
        """gut besser best toll prima super klasse perfekt ausgezeichnet hervorragend großartig
        schön angenehm zufrieden zuverlässig genau klar einfach leicht schnell pünktlich freundlich
        nett hilfreich hilfsbereit kompetent höflich nützlich praktisch bequem sauber frisch lecker
        stark stabil robust leise ruhig fair günstig preiswert ordentlich hochwertig empfehlenswert
        effizient intuitiv übersichtlich benutzerfreundlich professionell hoh positiv schlecht
        schlimm schrecklich furchtbar langsam unfreundlich schmutzig laut schwach groß gross
        negativ""",
        _DECLINED,
    ),
    aspects=word_set(
        """preis preise qualität service größe geschmack zimmer lage konto bestellung lieferung
        leistung"""
    ),
    has_ordinal_dots=True,
    month_spellings={"mrz": "marz", "maerz": "marz", "jaenner": "jan", "janner": "jan"},
)
