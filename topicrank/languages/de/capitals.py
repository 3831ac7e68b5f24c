"""The German words that have a capital wherever they stand."""

from typing import TYPE_CHECKING

from topicrank.languages.de import adjectives, inflections
from topicrank.text import pos

if TYPE_CHECKING:
    from topicrank.text.tokens import Tokens

# By adjective, the nouns with which it makes a name.
_NAMES = {
    "europäische": "Union Kommission Parlament Rat Zentralbank Gerichtshof Gemeinschaft",
    "deutsche": "Bahn Bank Post Telekom Bundestag Bundesbank Reich Börse Welle Wetterdienst Museum",
    "vereinte": "Nationen",
    "vereinigte": "Staaten Königreich Arabische",
    "rote": "Kreuz Meer Armee Halbmond",
    "weiße": "Haus",
    "schwarze": "Meer",
    "nahe": "Osten",
    "mittlere": "Osten",
    "erste": "Weltkrieg",
    "zweite": "Weltkrieg",
    "dritte": "Reich Welt",
    "kalte": "Krieg",
    "französische": "Revolution",
    "olympische": "Spiele Winterspiele Sommerspiele",
    "islamische": "Staat",
    "auswärtige": "Amt",
    "statistische": "Bundesamt",
    "internationale": "Währungsfonds Strafgerichtshof Gerichtshof Raumstation",
    "technische": "Universität Hochschule Hilfswerk",
    "heilige": "Stuhl Schrift",
}
_NAME_KEYS = {
    (inflections.key(adjective), inflections.key(noun))
    for adjective, its_nouns in _NAMES.items()
    for noun in its_nouns.split()
}


def keeps_capital(tokens: "Tokens", at: int) -> bool:
    """A noun does, an adjective of place, and one that begins a name."""
    if tokens.tag(at) <= pos.LAST_NOUN:
        return True
    word = tokens.folded(at)
    if "-" in word:  # "EU-weit", "Internet-basiert"
        return True
    pair = tokens.lexemes[at].key, tokens.lexemes[at + 1].key
    return pair in _NAME_KEYS or adjectives.is_of_a_place(word)
