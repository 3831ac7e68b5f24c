"""The words in which a site speaks to its reader, with a table for each language."""

import re
from typing import NamedTuple


class Wording(NamedTuple):
    """Verbose regular expressions, which are matched without case."""

    labels: str
    """The whole of a block that says nothing."""
    by: str
    """The word before an author's name."""
    credits: str
    """The word before the colon of a credit."""
    pointers: str
    """The start of a block that leads to other pages."""
    appeals: str
    """Anywhere in a request to the reader."""
    consent: str
    """The start of a word in a notice about cookies."""
    switch_on: str
    """The start of a word beside "JavaScript", in a request to allow it."""


ENGLISH = Wording(
    labels=r"""advert(?:isement)? | sponsored | (?:\d+\ |no\ )?comments? | more | related | loading
        | (?:story|article)\ continues(?:\ \w+){0,3} | share(?:\ (?:this|on)(?:\ \w+)?)?
        | leave\ a\ (?:comment|reply) | table\ of\ contents""",
    by="by",
    credits="photos? | image | picture | credits? | source",
    pointers=r"""(?:read|see)\ (?:more|also|next) | you\ (?:may|might)\ also\ like
        | related(?=\ ?:|\ (?:articles|news|posts|stories)) | (?:click|tap)\ here
        | about\ the\ author""",
    appeals=r"""your\ inbox | our\ (?:\w+\ ){0,2}newsletter | all\ rights\ reserved
        | (?:subscribe|sign\ up)\ (?:(?:to|for)\ our|now|here|today) | (?:follow|like)\ us\ on
        | follow\ .{1,40}\ on\ (?:twitter|facebook|instagram)""",
    consent=r"uses?\b | accept | consent | privacy | policy",
    switch_on="enable | disabled | require | turn | without | not\\ available",
)
FRENCH = Wording(
    labels=r"publicité | (?:\d+\ )?commentaires? | partager(?:\ sur\ \w+)? | sommaire | chargement",
    by="par",
    credits="photos? | image | crédits? | source",
    pointers=r"(?:à\ )?lire\ aussi | voir\ aussi | sur\ le\ même\ sujet | à\ propos\ de\ l.auteur",
    appeals=r"""(?:abonnez|inscrivez)-vous | suivez-nous | notre\ (?:\w+\ ){0,2}newsletter
        | tous\ droits\ réservés""",
    consent="utilis | accept | consent",
    switch_on="activ | désactiv | nécessit | requi",
)
GERMAN = Wording(
    labels=r"""anzeige | werbung | (?:\d+\ |keine\ )?kommentare? | inhaltsverzeichnis
        | (?:diesen\ )?(?:artikel\ |beitrag\ |jetzt\ )?teilen | wird\ geladen""",
    by="von",
    credits="fotos? | bild | titelbild | quelle",
    pointers=r"""(?:lesen\ sie|lies|siehe)\ auch | weiterlesen | mehr\ zum\ thema
        | auch\ interessant | ähnliche\ (?:artikel|beiträge) | das\ könnte\ (?:sie|dich)\ auch
        | weitere\ (?:artikel|beiträge|informationen|infos) | über\ (?:den\ autor|die\ autorin)""",
    appeals=r"""unsere[nm]?\ (?:\w+\ ){0,2}newsletter | folgen?\ (?:sie\ )?uns\ auf
        | alle\ rechte\ vorbehalten""",
    consent="verwende | nutz | akzeptier | zustimm | datenschutz",
    switch_on="aktivier | deaktivier | benötig",
)

_ANY = Wording(*map("|".join, zip(ENGLISH, FRENCH, GERMAN, strict=True)))
_NAME = r"(?-i:[A-Z])[\w.’'-]*+"

LABEL = re.compile(rf"(?ix) \W*+ (?:{_ANY.labels}) \W*+ $")
BYLINE = re.compile(rf"(?ix) (?:{_ANY.by}) (?:\ {_NAME}){{2,3}} (?:$|,|\ [|·&]|\ and\ {_NAME})")
CREDIT = re.compile(
    rf"""(?x) ^(?:Copyright\ )?© | (?:^|[.(|/]\ ?) (?: © | (?=[A-Z])(?i:{_ANY.credits})\ ?: )
    (?: \W*+ (?:[^\Wa-z]\S*+|[a-z]{{2,3}}\b\S*+) ){{1,8}} \W*+ $"""
)
POINTER = re.compile(rf"(?ix) \W*+ (?:{_ANY.pointers}) \b")
APPEAL = re.compile(rf"(?ix) \b (?:{_ANY.appeals})")
CONSENT = re.compile(rf"(?ix) \b (?:{_ANY.consent})")
SCRIPT_NOTICE = re.compile(
    rf"""(?ix) \b(?:{_ANY.switch_on}) .{{0,40}} javascript
    | javascript .{{0,40}} \b(?:{_ANY.switch_on})"""
)
