# cython: boundscheck=True
"""When two Italian words are the same: plurals, accents, and genders and tenses.

A plural in "-i" does not show its singular: "lavori", "valori", "territori". So the key of those
words is their plural, and that of a word in "-a" is its singular. That keeps "caso" and "casi"
apart from "casa" and "case". What needs lists is the "-e", which ends "case" but also "nazione".
"""

from topicrank.languages import spelling
from topicrank.languages.endings import Endings
from topicrank.text import pos

_GRAVE_ACCENTS = str.maketrans("áéíóú", "àèìòù")

_NUMBERS: Endings = Endings(
    """-o -i, -io -i, -ii -i, -e -a, -co -chi, -ico -ici, -ichi -ici, -iaco -iaci, -go -ghi,
    -logo -logi, -loghi -logi, -che -ca, -ghe -ga, -cce -ccia, -nce -ncia, -sce -scia, -gge -ggia,
    greco greci, sindaco sindaci, farmaco farmaci, monaco monaci, porco porci, uomo uomini,
    uovo uova, dito dita, braccio braccia, labbro labbra, osso ossa, paio paia, migliaio migliaia,
    centinaio centinaia, ginocchio ginocchia, lenzuolo lenzuola, moglie mogli, ali ala, armi arma,
    templi tempio, colleghi collega, vie via, uso usi, marce marcia, querce quercia, lince linci,
    vince vinci, zio zii, -tà -ta""",
    unchanged="""metà unità tempio radio foto moto auto video euro serie specie online software
    hardware file""",
)
_PLURAL_IN_I = """-one -ore -ale -ile -are -ante -ente -onte -ese -ense -ce -ge -iere -gine -udine
    -evole -ame -ume -estre -forme -ordine -termine -crimine -fulmine -confine fine -nome arte
    -parte morte sorte corte forte -notte -rete sede fede piede erede frode -chiave nave neve -breve
    grave lieve trave -classe asse -interesse base fase frase -legge gregge pesce cane pane carne
    bene gene -comune immune giovane -grande verde -padre -madre torre febbre polvere -potere
    -genere -carattere -parere -dovere -piacere essere carcere cadavere -celebre estate abate frate
    ospite limite satellite sete prete veste triste peste celeste colle pelle valle folle ribelle
    sole seme regime eroe principe nube rupe volpe sangue enorme -enne ape lite sacerdote nipote
    custode -fedele crudele debole mite -iade -ingegnere cenere martire rudere cratere piramide
    insieme allarme preside nomade console tigre superstite palude lapide catastrofe affine unanime
    mediocre funebre illustre -piede ligure interprete parete dote -nauta pirata gesuita stemma
    idioma comma entusiasta cortese piemontese -ivista -iviste -ista -iste -ema -amma clima pianeta
    poeta profeta atleta pilota diploma fantasma panorama trauma aroma paradigma enigma sisma"""
_PLURAL_IN_E = """zone persone corone icone buone poltrone padrone ore signore sonore scale ale pile
    gare care rare chiare amare bare piante tante quante sante attente violente lente contente
    spente impronte pronte -prese spese chiese -fese -tese accese scese rese intense dense immense
    mense ricompense barriere -frontiere bandiere carriere -straniere miniere maniere preghiere
    ringhiere tastiere fiere giornaliere pagine dame lame trame piume antenne penne lista liste
    pista piste -vista -viste rivista riviste conquista conquiste mista miste crema estrema suprema
    gamma fiamma mamma forme -riforme -piattaforme costiere petroliere ospedaliere finestre
    orchestre palestre minestre dimore pecore suore concrete segrete autonome sospese anomale regine
    maratone"""
_NUMBERS.add({form: f"{form[:-1]}i" for form in _PLURAL_IN_I.split()})
_NUMBERS.add({form: f"{form[:-1]}a" for form in _PLURAL_IN_E.split()})

_FEMININES: Endings = Endings(
    """-a -i, -ia -i, -ca -chi, -ica -ici, -ga -ghi, -trici -tori, buon buoni, bel belli,
    gran grandi"""
)
_TENSES: Endings = Endings(
    """-i -a, -ò -a, -ani -a, -oni -a, -ari -a, -era -a, -ira -a, -iami -a, -ava -a, -avi -a,
    -avani -a, -eva -a, -evani -a, -ati -a, -ata -a, -uti -a, -uta -a, -iti -a, -ita -a, -andi -a,
    -endi -a, -erà -a, -irà -a, -arli -a, -arla -a, -erli -a, -erla -a, -arsi -a, -ersi -a,
    -irsi -a, -iscia -a, -ischi -a, -isconi -a, -ar -a, -er -a, -ir -a, -chiami -chiama,
    -scritti -scriva, -scritta -scriva, -chiesti -chieda, -messi -metta, -messa -metta, -chi -ca,
    -ghi -ga, -gli -glia, -mbi -mbia, -zioni -ziona, -mandi -manda, -ccendi -ccenda, rotti rompa,
    rotta rompa, -sposti -sponda, -aperti -apra, -aperta -apra, -chiusi -chiuda, -chiusa -chiuda,
    -risolti -risolva, -spenti -spegna, -spenta -spegna, -accesi -accenda, -accesa -accenda,
    -ricevi -riceva, -aiuti -aiuta, -delusi -deluda, -delusa -deluda""",
    unchanged="-aiuta -rifiuta -valuta -evita -merita -limita -riceva lava -supera -recupera",
)


def key(word: str) -> str:
    """
    >>> [key(word) for word in "Nazione nazioni caso casi casa case banche CITTÀ".split()]
    ['nazioni', 'nazioni', 'casi', 'casi', 'casa', 'casa', 'banca', 'citta']
    """
    word = spelling.fold(word)
    if not word.isascii():
        word = word.translate(_GRAVE_ACCENTS)
    if len(word) < 4:  # Most are articles or acronyms, so a plural this short must be listed.
        return _NUMBERS.words.get(word, word)
    return _NUMBERS.rewrite(word)


def predicate_key(key: str, tag: int) -> str:
    """An adjective's masculine, or a verb's stem with "-a", which it often shares with its noun."""
    if tag <= pos.LAST_NOUN:
        return key
    return _FEMININES.rewrite(key) if tag == pos.ADJ else _TENSES.rewrite(key)
