"""What German documents say around their own text."""

from topicrank.languages.wording import NEUTRAL, PageWords, Wording

_PAGE = PageWords(
    label=r"""anzeige|werbung|(?:\d+ |keine )?kommentare?|inhaltsverzeichnis|wird geladen
        |(?:diesen )?(?:artikel |beitrag |jetzt )?teilen""",
    by="von",
    conjunction="und",
    credit="fotos?|bild|titelbild|quelle",
    pointer="""(?:lesen sie|lies|siehe) auch|weiterlesen|mehr zum thema|auch interessant
        |ähnliche (?:artikel|beiträge)|das könnte (?:sie|dich) auch
        |weitere (?:artikel|beiträge|informationen|infos)|über (?:den autor|die autorin)""",
    appeal=r"""unsere[nm]? (?:\w+ ){0,2}newsletter|folgen? (?:sie )?uns auf
        |alle rechte vorbehalten""",
    consent="verwende|nutz|akzeptier|zustimm|datenschutz",
    switch_on="aktivier|deaktivier|benötig",
)

WORDING = Wording(_PAGE, borrowed=NEUTRAL.borrowed)
