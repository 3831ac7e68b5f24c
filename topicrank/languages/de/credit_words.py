"""How German news credits its writers and outlets."""

from topicrank.languages.base import word_set
from topicrank.languages.credit_words import WORLD_OUTLET_WORDS, WORLD_OUTLETS, CreditWords

CREDIT_WORDS = CreditWords(
    bylines="von, von unserem|unserer korrespondenten|korrespondentin|redakteur|redakteurin",
    labels="""foto|fotos|bild|bilder|illustration|symbolbild|archivbild :,
    text|autor|autorin|mitarbeit :, bericht|redigiert|geschrieben von, mit material von|der""",
    notes="zu diesem artikel|bericht beigetragen",
    citations="""sagte|sagt|sagten|erklärte|erzählte|bestätigte|verriet ... der|dem|den @,
    sagte|sagt|erklärte ... zu|zur @, gegenüber|laut @, interview|gespräch mit @,
    informationen|bericht|recherchen|anfrage der|des|von @,
    berichtet|berichtete|berichten|meldet|meldete|schreibt|zitiert @,
    @ berichtet|berichtete|meldet|meldete|zufolge|vorliegt|erfuhr""",
    tellings="interview mit @",
    scoops="nachrichtenagentur|presseagentur @, sagte im interview mit @",
    outlets=WORLD_OUTLETS
    | word_set(
        """ard br deutschlandfunk epd faz handelsblatt mdr ndr orf rnd rtl spiegel srf swr sz
        tagesschau tagesspiegel taz wdr zdf"""
    ),
    outlet_words=WORLD_OUTLET_WORDS
    | word_set(
        """allgemeine allgemeinen bild focus kurier merkur nachrichten online presse rundschau
        stern welt zeit"""
    ),
    outlet_endings=tuple(
        "abendblatt anzeiger morgenpost presse-agentur rundfunk tageblatt zeitung".split()
    ),
    media=word_set(
        """fernsehsender magazin nachrichtenagentur nachrichtenmagazin portal radio sender
        tageszeitung tv zeitung"""
    ),
    audiences=word_set("bundesrat bundestag eu fbi kongress landtag parlament polizei senat un"),
)
