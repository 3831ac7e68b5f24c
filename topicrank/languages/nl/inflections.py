# cython: boundscheck=True
"""When two Dutch words are the same: plurals, the "-e" of adjectives, and tenses.

A key is a word without its ending, spelled as it then would be: "bomen" gives "boom", and "bommen"
"bom". A compound inflects as its last part does, so most exceptions are listed as endings.
"""

import re

from topicrank.languages import spelling
from topicrank.languages.endings import Endings
from topicrank.text import pos

_SHORTEST = 2

# Not every "-s" is a plural's, and "Nederlands" is not "Nederland".
_PLURALS_IN_S: Endings = Endings(
    """-s -, -eaus -eau, -crises -crisis, -bands -band, interlands interland, -rants -rant,
    -tants -tant, -ieres -iere, -nnees -nnee, -ainees -ainee, -perlinks -perlink""",
    unchanged="""-ss -as -is -os -us -ijs -ees -oes -ands -aans -lijks -daags -dams -kans mens
    -medemens -wens -grens lens -contactlens -fiets -plaats -arts -koers -beurs pers vers divers
    -dans gans -prins vals -hals pols trots rots -toets -spits -gids -loods kaars laars -balans
    -nieuws les -sles -rijles -fles -fonds -reeks -korps -rups -brons paars mars -links -rechts
    -groots joods -eeuws -wijds -zijds -gronds -streeks -wets brussels -burgs japans waals fins
    westers zomers winters romeins republikeins -ijns -eens jaloers -eres -ares mes zes -proces
    -adres -succes -congres -prinses -advies -verlies -vries precies kies vies fries duits brits
    frans engels vlaams zweeds grieks turks pools deens noors iers schots zwitsers spaans fors
    -tijds schaats -schets impuls -tendens intens immens https""",
)
# What the rules below would get wrong, or would join to another word.
_IRREGULAR: Endings = Endings(
    """-heden -heid, -steden -stad, -leden -lid, -schepen -schip, -kinderen -kind, eieren ei,
    -volkeren -volk, -liederen -lied, -bladeren -blad, -kalveren -kalf, -runderen -rund,
    -lammeren -lam, -koeien -koe, -ieen -ie, -eeen -ee, -ien -ie, -eien -ei, -aien -ai, -oien -oi,
    -uien -ui, -eie -ei, -aie -ai, -oie -oi, -dagen -dag, -wegen -weg, -daken -dak, -paden -pad,
    -glazen -glas, -sloten -slot, -goden -god, -dragen -drag, -slagen -slag, -boden -bod,
    -gaten -gat, -bladen -blad, -baden -bad, -vaten -vat, -oorlogen -oorlog, -hoven -hof,
    -hertogen -hertog, -gebreken -gebrek, -bevelen -bevel, -schoten -schot, -spelen -spel,
    grove grof, -toren -tor, -soren -sor, -kantoren -kantoor, -musea -museum, -centra -centrum,
    -criteria -criterium, -stadia -stadium, -politici -politicus, -technici -technicus,
    -critici -criticus, -historici -historicus, -musici -musicus, -medici -medicus,
    -academici -academicus, -waarden -waarde, ronden ronde, orden orde, -bijdragen -bijdrage,
    redenen reden, -ketenen -keten, -tekenen -teken, senioren senior, junioren junior,
    donoren donor, -cycli -cyclus""",
    unchanged="""-ie -ee -oe -een -oen -tien -zien toren -keuken -teken -wapen -examen -haven -leven
    -molen -wagen -kuiken -varken -jongen -kussen -deken -laken -keten -oven regen zegen open eigen
    heden verleden geleden overleden polen wenen zweden samen tegen boven binnen buiten ronde -kunde
    mode mate rede zede vrede bende -waarde aarde orde -bijdrage reden zone pose kade lade -schade
    gen""",
)
# A vowel that was long before the ending is written twice without it, and a consonant once.
_LONG_VOWEL = re.compile(r"(?:(?<![aeiou])[aeou]|(?<=[iu])[ao]|(?<=u)e(?=l))[^aeiouwxjy]$")
_STRESSED_E = re.compile(
    r"(?:^[^aeiou]*e.|e[^lrn]|(?:[ucnrh]|[^dn]d|aand|andd|ent|kast|form)el"
    r"|(?:st|b|gem|fenom)en|sfer)$"
)
_STEMS: Endings = Endings(
    """-bb -b, -dd -d, -ff -f, -gg -g, -kk -k, -ll -l, -mm -m, -nn -n, -pp -p, -rr -r, -ss -s,
    -tt -t, -v -f, -z -s, -ciel -cieel, -tiel -tieel, -riel -rieel, -piel -pieel"""
)

# The "ge" of "geleverd" and "opgeladen".
_INFIX = re.compile(
    r"^(|aan|af|bij|door|in|mee|om|op|over|samen|terug|toe|uit|vast|voor)ge"
    r"(?!bruik|beur|niet|loof|ef)(?=.*[aeiou].)"
)
_TENSES: Endings = Endings(
    """-t -, -d -, -end -, -dt -d, -brok -breek, -brook -breek, -holp -help, -hielp -help,
    -kocht -koop, -kreeg -krijg, -kwam -kom, -koom -kom, -liep -loop, -viel -val, -ving -vang,
    -bond -bind, -vond -vind, -zond -zend, -sloot -sluit, -slot -sluit, -loor -lies, -dween -dwijn,
    -bleef -blijf, -hield -houd, -klonk -klink, -bevel -beveel, -bevool -beveel, -noom -neem,
    -nam -neem, -trok -trek, -schreef -schrijf, -sprook -spreek, -bracht -breng, -zocht -zoek,
    -gaf -geef, spel speel, opend open, opent open""",
    unchanged="""-laad -raad -antwoord -bied -vind -bind -zend -houd -meld -brand -rijd -wacht
    -start -zet -sluit -test -kost -praat -laat -zit -weet -roest -richt""",
)


def key(word: str) -> str:
    """
    >>> [key(word) for word in "Bomen bommen huizen grote mogelijkheden kinderen tafels".split()]
    ['boom', 'bom', 'huis', 'groot', 'mogelijkheid', 'kind', 'tafel']
    """
    word = spelling.without_accents(spelling.fold(word))
    if len(word) < 4:  # "GPS" is not "GP".
        return word
    word = _PLURALS_IN_S.rewrite(word)
    return _IRREGULAR.rewrite_or(word, "") or _without_ending(word)


def _without_ending(word: str) -> str:
    if not word.endswith(("e", "en")):
        return word
    stem: str = word[: word.rindex("e")]
    if len(stem) < _SHORTEST:
        return word
    if _LONG_VOWEL.search(stem) and (stem[-2] != "e" or _STRESSED_E.search(stem)):
        stem = stem[:-1] + stem[-2:]
    return _STEMS.rewrite(stem)


def predicate_key(key: str, tag: int) -> str:
    """A verb's stem. An adjective's key has no gender."""
    if tag <= pos.LAST_NOMINAL:
        return key
    return _TENSES.rewrite(_INFIX.sub(r"\1", key)).replace("eer", "er")
