# cython: boundscheck=True
"""When two Portuguese words are the same: plurals, accents, spellings, and genders and tenses.

A key is a word's singular, without the accents and silent letters in which Brazil and Portugal
differ. Where the rules only spoil a word, as "ficção" gives "ficao", they need no exception. They
do where they would part its forms, or join it to another word.
"""

import re

from topicrank.languages import spelling
from topicrank.languages.base import word_set
from topicrank.languages.endings import Endings
from topicrank.text import pos

# Accents count only where they tell two words apart.
_KEEP_THEIR_ACCENTS = word_set(
    """país avó avô maçã manhã romã irã pará metrô camelô cocô força faça louça peça caça roça
    secretária está é só nó pé lã sé dá pôr maré vilã"""
)
# The "c" of "acção" and "director", and the "p" of "óptimo". "Pacto" is not "pato".
_SILENT = re.compile(
    r"c(?=cao|coes|cion)|(?:(?<=e)|(?<=\ba)|(?<=[defrtx]a)|(?<=ina))c(?=t)"
    r"|(?:(?<=ce)|(?<=ado)|(?<=egi)|(?<=ba))p(?=[ct])|(?<=\bo)p(?=ti[cm])"
)

# These have lost their accents, but for that of "inglês".
_PLURALS: Endings = Endings(
    """-s -, -oes -ao, -aes -ao, -ais -al, -eis -el, -ois -ol, -uis -ul, -ns -m, -ares -ar,
    -eres -er, -ires -ir, -ores -or, -zes -z, -eses -ês, -ceis -cil, -teis -til, -sseis -ssil,
    -geis -gil, -beis -bil, hoteis hotel, pasteis pastel, carteis cartel, quarteis quartel,
    moteis motel, coqueteis coquetel, pinceis pincel, estereis esteril, -antis -antil, -enis -enil,
    civis civil, perfis perfil, barris barril, fuzis fuzil, gentis gentil, sutis sutil,
    hostis hostil, quadris quadril, maes mae, pais pai, paises país, leis lei, reis rei,
    -herois -heroi, bois boi, -arvores -arvore, hectares hectare, softwares software, -teses -tese,
    dioceses diocese, meses mes, mês mes, gases gas, deuses deus, ingles inglês,
    portugues português, frances francês, bebês bebe, vocês voce, clichês cliche, turnês turne,
    males mal, garcons garcom, fas fa, comitês comite, -ons -on, bons bom, sons som, tons tom,
    dons dom, cupons cupom, registo registro, registos registro, equipa equipe, equipas equipe,
    controlo controle, controlos controle, planeamento planejamento, humidade umidade, humido umido,
    humida umida, humidos umido, humidas umida""",
    unchanged="""-ss -ês país mes gas deus mais cais jamais demais dois pois depois seis tres apos
    atras atraves antes menos simples lapis tenis penis gratis oasis paris luis virus onibus bonus
    onus status campus caos atlas diabetes londres carlos marcos santos https""",
)

_FEMININES: Endings = Endings(
    """-a -o, -ora -or, -esa -ês, -eia -eu, boa bom, ma mau, feia feio, cheia cheio,
    espanhola espanhol, sonora sonoro, acesa aceso, presa preso""",
    unchanged="-ista",
)
_TENSES: Endings = Endings(
    """-o -a, -e -a, -i -a, -ou -a, -eu -a, -iu -a, -ei -a, -am -a, -em -a, -ar -a, -er -a, -ir -a,
    -amo -a, -emo -a, -imo -a, -ava -a, -avam -a, -aram -a, -eram -a, -iram -a, -ado -a, -ada -a,
    -ido -a, -ida -a, -ando -a, -endo -a, -indo -a, -aria -a, -eria -a, -iria -a, -quei -ca,
    -guei -ga, -que -ca, -gue -ga, -mendo -menda, -tendo -tenda, -ndia -nda, -ecia -eca, -bia -ba,
    -speram -spera, -aberto -abra, -aberta -abra, -ara -a, -arao -a, consigo consega,
    -travam -trava, -gravam -grava""",
    unchanged="-para -declara -trava -grava lava -cuida -valida -agrada -convida",
)


def key(word: str) -> str:
    """
    >>> [key(word) for word in "Acções ação económicos econômico PAPÉIS homens países".split()]
    ['acao', 'acao', 'economico', 'economico', 'papel', 'homem', 'país']
    """
    word = spelling.fold(word)
    if not word.isascii():
        word = _with_telling_accents(word)
    if "ct" in word or "cc" in word or "pt" in word or "pc" in word:
        word = _SILENT.sub("", word)
    if len(word) < 4:  # "GPS" is not "GP", so a plural this short must be listed.
        return _PLURALS.words.get(word, word)
    return _PLURALS.rewrite(word)


def _with_telling_accents(word: str) -> str:
    if word in _KEEP_THEIR_ACCENTS:
        return word
    if word.endswith("s") and word[:-1] in _KEEP_THEIR_ACCENTS:
        return word[:-1]
    if word.endswith("ês"):
        return spelling.without_accents(word[:-2]) + "ês"
    return spelling.without_accents(word)


def predicate_key(key: str, tag: int) -> str:
    """An adjective's masculine, or a verb's stem with "-a", which it often shares with its noun."""
    if tag <= pos.LAST_NOUN:
        return key
    return _FEMININES.rewrite(key) if tag == pos.ADJ else _TENSES.rewrite(key)
