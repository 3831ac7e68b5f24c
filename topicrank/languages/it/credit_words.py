"""How Italian news credits its writers and outlets."""

from topicrank.languages.base import word_set
from topicrank.languages.credit_words import WORLD_OUTLET_WORDS, WORLD_OUTLETS, CreditWords

CREDIT_WORDS = CreditWords(
    bylines="di, dal nostro inviato|corrispondente, dalla nostra inviata|corrispondente",
    labels="foto|fotografia|immagine|illustrazione|testo :, foto|testo di, ha|hanno collaborato",
    notes="ha|hanno contribuito a questo articolo|servizio",
    citations="""detto|dice|dichiarato|dichiara|spiegato|spiega ... a|ad|al|alla|all' @,
    raccontato|racconta|confermato|conferma|confermano ... a|ad|al|alla|all' @,
    riferito|rivelato|intervista ... a|ad|al|alla|all' @, secondo @,
    riporta|riferisce|scrive|apprende @,
    riportato|riportata|riferito|citato|citata|intervistato da|dal|dalla|dall' @,
    intervistata|contattato|contattata|contattati|sentito da|dal|dalla|dall' @,
    visionato|pubblicato da|dal|dalla|dall' @""",
    tellings="intervista al|alla|all' @",
    scoops="ai microfoni di|del|della @, intervista rilasciata|concessa a|al|alla|all' @",
    outlets=WORLD_OUTLETS | word_set("adnkronos agi lapresse rai rainews tg1 tg2 tg3 tg5 tgcom24"),
    outlet_words=WORLD_OUTLET_WORDS
    | word_set(
        """avvenire corriere foglio gazzetta gazzettino mattino messaggero repubblica stampa"""
    ),
    media=word_set("emittente giornale quotidiano radio rivista settimanale stampa televisione tv"),
    audiences=word_set(
        "camera carabinieri fbi governo onu parlamento polizia procura quirinale senato"
    ),
)
