"""How Dutch news credits its writers and outlets."""

from topicrank.languages.base import word_set
from topicrank.languages.credit_words import WORLD_OUTLET_WORDS, WORLD_OUTLETS, CreditWords

CREDIT_WORDS = CreditWords(
    bylines="door, door|van onze correspondent|redacteur|verslaggever",
    labels="foto|foto's|beeld|illustratie|tekst :, met medewerking van",
    notes="droeg|droegen bij aan dit artikel|verslag",
    citations="""zegt|zei|zeggen|zeiden|vertelt|vertelde|bevestigt ... tegen|aan|in|bij @,
    bevestigde ... tegen|aan|in|bij @, tegenover|volgens|aldus @, interview|gesprek met @,
    meldt|meldde|melden|schrijft|schreef|bericht @, @ meldt|meldde|schrijft,
    onderzoek|rondvraag|navraag van @, ingezien door @""",
    tellings="interview met @",
    scoops="persbureau @, zegt|zei in een interview met @",
    # CBS and AP are also Dutch public bodies.
    outlets=(WORLD_OUTLETS - {"cbs", "ap"})
    | word_set("ad anp belga bnr fd nieuwsuur nos npo nrc nu.nl rtl vrt"),
    outlet_words=WORLD_OUTLET_WORDS
    | word_set("courant journaal nieuws parool standaard telegraaf trouw"),
    outlet_endings=tuple("dagblad handelsblad krant nieuwsblad".split()),
    media=word_set("dagblad krant nieuwssite omroep radio rtv tijdschrift tv weekblad zender"),
    audiences=word_set("congres eu fbi kamer om parlement politie senaat vn"),
)
