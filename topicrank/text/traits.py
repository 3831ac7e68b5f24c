"""What can be said of a word out of context: the bits of `Lexeme.traits`."""

USABLE = 1  # may stand in a candidate, given the right tag
CAPITALISED = 2
ALL_CAPS = 4
HAS_DIGIT = 8
HYPHENATED = 16
LETTER = 32  # one capital: a variable, an initial, or the D of "vitamin D"
INCIDENTAL = 64  # may be part of a cross-reference, a date or a set phrase
LINK = 128
WEAK_LINK = 256
DOT = 512
OPENS = 1024  # a bracket
CLOSES = 2048
QUOTE = 4096
COMMA = 8192
LINE_BREAK = 16384
LOOSE_LINK = 1 << 15
# The rest serve `candidates: terms`. Most mirror a list of `Language`, which explains them.
ENDS_CLAUSE = 1 << 16  # "!", "?", ":" or a dash
NUMBER = 1 << 17  # digits that may belong to a name: "11", "3.5"
QUANTITY = 1 << 18  # "750kg", "19h", "21st"
UNIT = 1 << 19
DATE = 1 << 20  # a month or a weekday
NO_TERM = 1 << 21
GENERIC = 1 << 22  # no keyphrase on its own
VAGUE = 1 << 23  # one only if the text dwells on it
CLASSIFIER = 1 << 24
NAME_LINK = 1 << 25  # or a particle
NAME_HEAD = 1 << 26
POSSESSIVE = 1 << 27
TITLE = 1 << 28
COURTESY = 1 << 29
GIVEN_NAME = 1 << 30
STANDALONE = 1 << 31  # a name that is complete in one word, as those of countries are
SPELLS_WORD = 1 << 32  # an acronym such as "AIDS"
DEFINITE = 1 << 33  # a definite article, or a word that holds one
EVERYDAY = 1 << 34  # a noun in wide use: a keyphrase only if the text repeats it
CODE_NAME = 1 << 35  # "IPv6", "C++", ".NET": a name, though a tagger may see a number or a symbol
FUNCTION_WORD = 1 << 36
FOREIGN = 1 << 37  # a function word of another language
CREDIT = 1 << 38  # may be part of the wording of a byline, or of "told the Guardian"

ANY_LINK = LINK | WEAK_LINK | LOOSE_LINK
