# cython: boundscheck=True
"""When two German words are the same: cases, plurals, adjectives' endings, "ß", and tenses.

A key is a word without its ending, so "Schule" gives "schul". A compound inflects as its last
part does, so most exceptions are listed as endings.
"""

import re

from topicrank.languages import spelling
from topicrank.languages.base import word_set
from topicrank.languages.endings import Endings
from topicrank.text import pos

_SHORTEST = 3
_KEEP_THEIR_SHARP_S = word_set("maß maße maßen maßes buße bußen")
_INCLUSIVE_ENDING = re.compile(r"[*:·/_]in(?:nen)?$")  # "Kund*innen"
_WITHOUT_UMLAUTS = str.maketrans("äöü", "aou")

# An "-er" makes a person or a tool of most words, as in "Arbeiter". After these it is an ending.
_ADJECTIVES = """-isch -lich -ig -bar -sam -haft -los -iv -al -ell -är -ös -end -lnd -rnd -ent -ant
    -il -ar -ibl -abl -ex -fach -reich -frei -voll -arm -weit -nah -wert -gemäss -fest -gerecht
    -form -nom -log -oid -iat -quat -plizit -gemein -extrem -gleich -tern -dern -ert -hrt -ärt -gt
    -ckt -nkt -rkt -llt -elt -hlt -eilt -holt -mmt -hmt -nnt -hnt -rnt -zt -sst -öst -bt -ft -ppt
    -tet -det -net -ndt -öht -oht -sucht -macht -facht -dacht -bracht -raucht -eicht -scht -baut
    -plant -igst -chst -ngst -nst -rst -rot -blau -grün -weiss -schwarz -deutsch -gross -klein -neu
    -stark -schwach -lang -kurz -tief -breit -schnell -schwer -gut -schön -hoh akut absolut abstrakt
    anonym antik bequem best blind bloss bunt dick direkt divers dritt dunkl dünn echt edl einzeln
    eng exakt fair falsch fein fern flach fremd früh ganz geheim gelb genau gering gesamt gesund
    gewiss glatt grau grob halb hart heiss human hybrid indirekt intakt jung kalt klug knapp kompakt
    komplett konkret korrekt krank kühl laut leer leis letzt link mild nass nett neuest parallel
    perfekt präzis privat rasch recht rein robust roh rund saur scharf schlecht schlimm solid
    souverän spät spontan streng süss teur toll tot urban viel viert wahr warm weich wild zweit"""
_NO_ADJECTIVES = """-eiger tiger -prediger -beschleuniger -reiniger -löser -verteidiger fischer
    maler taler -steller teller -keller -seller -propeller sender -hsender -osender -kalender
    -wender -spender gender -center -schafter -meiler -teiler -pfeiler -piler -sparer -farmer
    -reformer -verwerter -lüfter -stifter -fenster münster -monster förster -österreicher
    -streicher"""
# Without its ending, each would be another word: "Not", "Reis", "Pol".
_NOUNS_IN_E = """note -reise rate kohle akte ehe schale wiese watte marke halle -messe -masse mode
    küste taste muse eiche leiche seite ware presse liste zeuge kanone gabe"""
_NOUNS_IN_EN = "wien polen essen daten kosten posten rahmen regen reifen eisen graben rasen gen"

_CASES: Endings = Endings(
    """-e -, -en -, -em -, -es -, -s -, -ens -, -ene -, -enen -, -enem -, -ener -, -enes -,
    -ern -er, -erns -er, -eln -el, -elns -el, -erer -er, -erern -er, -erers -er, -ien -ie,
    -iens -ie, -ies -ie, -eie -ei, -eien -ei, -eies -ei, -een -ee, -ees -ee, -iene -ien,
    -ienen -ien, -szene -szen, -szenen -szen, -ebene -eben, -ebenen -eben, -gebene -geb,
    -gebenen -geb, -iebene -ieb, -iebenen -ieb, gene gen, genen gen, haie hai, haien hai, eier ei,
    eiern ei, -preise -preis, -preisen -preis, -kreise -kreis, -kreisen -kreis, -ikern -iker,
    -ckern -cker, -nkern -nker, -ölkern -ölker, -rkern -rker, -konzerns -konzern,
    -magazins -magazin, -gemessen -gemess, -nachbarn -nachbar, -herrn -herr, -bauten -bau,
    -gebauten -gebaut, -baus -bau, -staus -stau, -eaus -eau, -ieus -ieu, -akkus -akku, tabus tabu,
    kanus kanu, -taxis -taxi, -profis -profi, -krimis -krimi, -nazis -nazi, unis uni, wikis wiki,
    azubis azubi, tsunamis tsunami, -enteller -entell""",
    unchanged=_NO_ADJECTIVES
    + """-ee -ie -ss -us -is -ös -los -gas -glas -gras -moos -kurs -puls -hals fels -zins vers
    -divers -trovers -krebs -fuchs -wuchs -wachs -lachs -keks -gips gans immens konsens paradies
    -system -problem -theorem -extrem -bequem -atem -modem item -phonem -morphem -tandem -kern stern
    -konzern -modern intern extern fern gern eltern bayern ostern einzeln -iener""",
)
_CASES.add({f"{stem}er": stem for stem in _ADJECTIVES.split()})
_CASES.add({noun + ending: noun for noun in _NOUNS_IN_E.split() for ending in ("", "n")})
_CASES.add({noun + ending: noun for noun in _NOUNS_IN_EN.split() for ending in ("", "s")})

# What else a plural changes, once `_CASES` has taken its ending.
_PLURALS: Endings = Endings(
    """-inn -in, -niss -nis, -buss -bus, -ism -ismus, -ibl -ibel, -abl -abel, dunkl dunkel,
    edl edel, teur teuer, saur sauer, hoh hoch, -zentr -zentrum, -spektr -spektrum, -musee -museum,
    -ministerie -ministerium, -kriterie -kriterium, -medie -medium, -gremie -gremium,
    -stadie -stadium, -gymnasie -gymnasium, -stipendie -stipendium, -territorie -territorium,
    -laboratorie -laboratorium, -bakterium -bakterie, -individu -individuum, -jubilä -jubiläum,
    alb album, -materialie -material, -prinzipie -prinzip, -mineralie -mineral, -indizie -indiz,
    -szenarie -szenario, -privilegie -privileg, -textilie -textil, -them -thema, -firm -firma,
    -dram -drama, -paradigm -paradigma, -schemata -schema, vill villa, -risik -risiko, -kont -konto,
    -vir -virus, -zykl -zyklus, -rhythm -rhythmus, -algorithm -algorithmus, -myth -mythos,
    -prax -praxis, -lexika -lexikon, -praktika -praktikum, -biotika -biotikum, visa visum,
    boni bonus, -säl -saal, -gräb -graben""",
    unchanged="""-sinn -gewinn -beginn kinn zinn -gefäll -gerät -gehäus -geländer -ausländer
    -engländer -holländer -niederländer -behälter""",
)
_WITH_UMLAUTS = """-bäch -bäll -bänd -bänk -bärt -bäuch -bäum -blöck -böck -böd -bög -bränd -bräuch
    -bräut -brüch -brüst -chör -dämm -dämpf -därm -dräht -drück -düft -fäd -fäll -fäng -fäust -flöh
    -flüg -flüss -frösch -frücht -füchs -füss -gäng -gäns -gärt -gäst -gründ -grüss -güss -häf -hähn
    -häls -händ -häng -häut -höf -hüt -kämm -kämpf -käst -käuf -kläng -knöpf -köch -köpf -körb
    -kräft -krämpf -krän -kränz -krüg -küh -künft -künst -küss -läd -läss -läuf -läus -löhn -lüft
    -mächt -mäg -märkt -märsch -mäus -nächt -näht nöt -nüss -öf -päpst -päss -pfähl -plän -plätz
    -ränd -räng -rät -räum -röck -säck -säft -särg -sätz -schächt -schäd -schätz -schläg -schläuch
    -schlüss -schnür -schränk -schüb -schüss -schwän -schwärm -söhn -späss -sprüch -sprüng -stäb
    -städt -stähl -ställ -stämm -ständ -stäub -stöck -stöss -sträng -ström -strümpf -stühl -stürm
    -stürz -sücht -sümpf -tänz -tön -töpf -träg -träum -türm -wänd -wölf -wünsch -würf -würst -zähn
    -zäun -zöll -züg -zwäng -ängst -ärzt äst -anwält -bischöf -generäl -kanäl -kardinäl -paläst
    -altär äcker -äpfel -brüder -klöster -mängel -mäntel -mütter -nägel -sättel -schnäbel -töchter
    -väter -vögel abwässer"""
_WITH_ER = """-bild -brett -feld -geist -geld -geschlecht -gesicht -kind -kleid -licht -lied -nest
    rind -schild -ämt -bäd -bänd -blätt -büch -däch -denkmäl -dörf -fäch -fäss -gehält -gläs -gött
    -gräs -güt -häupt -häus -hölz -hörn -hühn -kälb -körn -kräut -lämm -länd -löch -männ -mäul -räd
    -ränd -schlöss -sträuch -täl -tüch -tüm -völk -wäld -wört -würm"""
_PLURALS.add({stem: stem.translate(_WITHOUT_UMLAUTS) for stem in _WITH_UMLAUTS.split()})
_PLURALS.add({f"{stem}er": stem.translate(_WITHOUT_UMLAUTS) for stem in _WITH_ER.split()})

# The "ge" of "geliefert" and "abgestürzt", and the "zu" of "abzustürzen".
_INFIX = re.compile(
    r"^(|ab|an|auf|aus|dar|durch|ein|fest|frei|her|herunter|hoch|mit|nach|um|vor|weg|weiter|zu"
    r"|zurück|zusammen)(?:ge|(?<!^)zu)"
    r"(?!fall|fäll|fiel|hör|winn|niess|ling|lung|lang|brauch|stalt)(?=.*[aeiouäöü].)"
)
_TENSES: Endings = Endings(
    """-t -, -et -, -end -, -eln -el, -essen -ess, kosten kost, -lädt -lad, -lud -lad, -hält -halt,
    -hielt -halt, -fällt -fall, -fiel -fall, -lässt -lass, -liess -lass, -läuft -lauf, -lief -lauf,
    -bricht -brech, -broch -brech, -brach -brech, -spricht -sprech, -sproch -sprech, -hilft -helf,
    -holf -helf, -half -helf, -fiehlt -fehl, -fohl -fehl, -nimmt -nehm, -nomm -nehm, -nahm -nehm,
    -kam -komm, -ging -geh, -gang -geh, -bund -bind, -fund -find, -fand -find, -schwund -schwind,
    -schloss -schliess, -lor -lier, -fror -frier, -kannt -kenn, -riss -reiss, -schrieb -schreib,
    -blieb -bleib, -stand -steh, -klang -kling, -roch -riech, -fährt -fahr, -trägt -trag,
    -trifft -treff, -troff -treff, -zog -zieh, -bot -biet, -stieg -steig, -sunk -sink, -dacht -denk,
    -bracht -bring, -nannt -nenn, -sieht -seh, -gab -geb, -gibt -geb""",
    unchanged="""-schliess -fliess -arbeit -start -wart -test -halt -antwort -biet -leit -bereit
    -beacht -richt -wert -miet -tret -bitt -rat -rost -leist -schalt -rett -statt -tracht -pflicht
    -sicht -deut -stalt -mut -leucht -send -wend -beend -blend""",
)


def key(word: str) -> str:
    """
    >>> [key(word) for word in "Krankenhäusern fossiler Energieträgers Straßen Arbeiter".split()]
    ['krankenhaus', 'fossil', 'energieträger', 'strass', 'arbeiter']
    """
    word = spelling.fold(word)
    if not word.isalpha():
        word = _INCLUSIVE_ENDING.sub("", word)
    if "ß" in word and word not in _KEEP_THEIR_SHARP_S:
        word = word.replace("ß", "ss")
    stem: str = _CASES.rewrite(word)
    if len(stem) < _SHORTEST and word not in _CASES.words:  # "GPS" is not "GP".
        return word
    return _PLURALS.rewrite(stem)


def predicate_key(key: str, tag: int) -> str:
    """A verb's stem, spelled as its infinitive's key. An adjective's key has no gender."""
    if tag <= pos.LAST_NOMINAL:
        return key
    return _PLURALS.rewrite(_TENSES.rewrite(_INFIX.sub(r"\1", key)))
