# cython: boundscheck=True
"""When two Spanish words are the same: plurals, lost accents, and genders and tenses.

A key is a word's singular. Where the rules only spoil a word, as "Honduras" gives "hondura", they
need no exception. They do where they would part its forms, or join it to another word.
"""

from topicrank.languages import spelling
from topicrank.languages.base import word_set
from topicrank.languages.endings import Endings
from topicrank.text import pos

# Plurals move accents and hasty typing loses them, so they count only where they tell words apart.
_WITHOUT_ACCENTS = str.maketrans("áéíóúü", "aeiouu")
_KEEP_THEIR_ACCENTS = word_set(
    """papá mamá bebé carné está sí sábana secretaría cortés revólver río tenía sabía sería hacía"""
)

# These have lost their accents, but for those of "francés" and "cambió".
_PLURALS: Endings = Endings(
    """-s -, -ales -al, -eles -el, -iles -il, -oles -ol, -ules -ul, -ares -ar, -eres -er, -ires -ir,
    -ores -or, -ures -ur, -anes -an, -enes -en, -ines -in, -ones -on, -unes -un, -ades -ad,
    -edes -ed, -udes -ud, -eyes -ey, -ojes -oj, -aces -az, -eces -ez, -ices -iz, -oces -oz,
    -uces -uz, -eses -és, -ies -i, -ues -u, -ques -que, -gues -gue, -aires -aire, -bailes -baile,
    -files -file, perfiles perfil, -indices -indice, -vertices -vertice, -complices -complice,
    -dices -dice, helices helice, -enlaces -enlace, -cauces -cauce, -fraudes -fraude, sedes sede,
    cines cine, chiles chile, -series -serie, -ecies -ecie, -ficies -ficie, pies pie, meses mes,
    paises pais, gases gas, dioses dios, -buses -bus, compases compas, clubes club, albumes album,
    interes interés, ingles inglés, frances francés, estres estrés, cafés cafe, comités comite,
    bebés bebé, taxis taxi, nazis nazi, tsunamis tsunami, penaltis penalti, grises gris,
    -inmunes -inmune, impunes impune, artifices artifice, aprendices aprendiz, titeres titere,
    smartphones smartphone, menus menu, tribus tribu, espiritus espiritu, ovnis ovni, -quis -qui,
    mejico mexico""",
    unchanged="""-ss -is -us -és mes gas tos dos tres dios lunes martes miercoles jueves viernes
    caos cosmos atlas compas gris antes menos mas tras ademas despues entonces mientras pues
    diabetes londres carlos marcos https""",
)

_FEMININES: Endings = Endings(
    """-a -o, -ora -or, -ona -on, -esa -és, española español, alemana aleman, buen bueno, mal malo,
    gran grande, gruesa grueso, espesa espeso, sonora sonoro""",
    unchanged="-ista",
)
_TENSES: Endings = Endings(
    """-o -a, -e -a, -i -a, -ó -a, -ió -a, -an -a, -en -a, -ar -a, -er -a, -ir -a, -amo -a, -emo -a,
    -imo -a, -aba -a, -aban -a, -aron -a, -ieron -a, -ado -a, -ada -a, -ido -a, -ida -a, -ando -a,
    -iendo -a, -aran -a, -aria -a, -eria -a, -iria -a, -ia -a, -ian -a, -iar -a, -iado -a, -iada -a,
    -iando -a, -iaba -a, -iaron -a, -io -a, -que -ca, -quen -ca, -gue -ga, -guen -ga, -arse -a,
    -erse -a, -irse -a, -arlo -a, -erlo -a, -irlo -a, -arla -a, -erla -a, -irla -a, -arme -a,
    -erme -a, -irme -a, -arle -a, -erle -a, -irle -a, -miendo -mienda, -tiendo -tienda,
    -enciendo -encienda, roto rompa, rota rompa, -abierto -abra, -vuelto -volva, -suelto -solva""",
    unchanged="acaba -graba -olvida -cuida -valida -agrada -enfada -traslada",
)
# Stress changes a stem: "recomendar", "recomienda".
_STEMS: Endings = Endings(
    """-mienda -menda, -tienda -tenda, -cienda -cenda, -cierra -cerra, -pierda -perda,
    -lienta -lenta, -pieza -peza, -vuelva -volva, -suelva -solva, -cuentra -contra, -suena -sona,
    -cuesta -costa, -prueba -proba, -muestra -mostra, -mueva -mova, -sirva -serva, -pida -peda,
    -sigua -segua, -siga -segua, -quiera -quera, -vierta -verta, -mienza -menza, -cuerda -corda,
    -piensa -pensa, -viena -vena"""
)


def key(word: str) -> str:
    """
    >>> [key(word) for word in "Elecciones elección PAÍSES luces años franceses".split()]
    ['eleccion', 'eleccion', 'pais', 'luz', 'año', 'francés']
    """
    word = spelling.fold(word)
    if not word.isascii():
        word = _with_telling_accents(word)
    # "GPS" is not "GP".
    return word if len(word) < 4 else _PLURALS.rewrite(word)


def _with_telling_accents(word: str) -> str:
    if word.endswith(("ó", "és")):
        return word[:-2].translate(_WITHOUT_ACCENTS) + word[-2:]
    if word.removesuffix("s") in _KEEP_THEIR_ACCENTS:
        return word
    return word.translate(_WITHOUT_ACCENTS)


def predicate_key(key: str, tag: int) -> str:
    """An adjective's masculine, or a verb's stem with "-a", which it often shares with its noun."""
    if tag <= pos.LAST_NOUN:
        return key
    return _FEMININES.rewrite(key) if tag == pos.ADJ else _STEMS.rewrite(_TENSES.rewrite(key))
