"""How French news credits its writers and outlets."""

from topicrank.languages.base import word_set
from topicrank.languages.credit_words import WORLD_OUTLET_WORDS, WORLD_OUTLETS, CreditWords

CREDIT_WORDS = CreditWords(
    bylines="par, de|par notre correspondant|correspondante",
    labels="""photo|photos|illustration|crédit|crédits|texte :, crédit|crédits photo|photos :,
    propos recueillis par, édité|reportage par|de, version française""",
    notes="a|ont contribué à cet|ce article|reportage",
    citations="""déclaré|déclare|dit|expliqué|explique|indiqué|indique|affirmé ... à|au|aux @,
    affirme|assuré|assure|précisé|précise|raconté|raconte|confié ... à|au|aux @,
    confie|confirmé|confirme|souligné|souligne|résume|rapporté ... à|au|aux @,
    estime|ajouté|ajoute|témoigne|transmis|transmise|entretien ... à|au|aux @,
    interview|déclaration ... à|au|aux @, auprès de|du @, selon @, d' après @,
    entretien|interview avec @,
    interrogé|interrogée|interrogés|interrogées|contacté|contactée ... par @,
    contactés|joint|jointe|sollicité|sollicitée|consulté|consultée ... par @,
    consultés|cité|citée|cités|révélé|révélée|obtenu|établi ... par @,
    journaliste|journalistes|photographe|correspondant|correspondante|correspondants de|du @,
    décompte|comptage|informations de|du @, constaté|appris|rapporte|révèle @, @ a pu|eu|obtenu,
    au micro de|d' @""",
    tellings="confié|confie à|au @, interrogé|interrogée par @, entretien|interview à|au @",
    scoops="""contacté|contactée|contactés|joint|jointe par @, @ a pu consulter, @ a obtenu copie,
    agence de presse @, dans les colonnes de|du|d' @,
    entretien|interview accordé|accordée à|au @""",
    outlets=WORLD_OUTLETS
    | word_set("bfm bfmtv cnews franceinfo jdd lci mediapart ouest-france rfi rmc rtbf rtl tf1"),
    outlet_words=WORLD_OUTLET_WORDS
    | word_set(
        """courrier dépêche echos échos express figaro gazette info inter libération matin monde
        obs parisien point presse progrès républicain soir télégramme voix"""
    ),
    media=word_set("chaîne hebdomadaire journal magazine quotidien radio télévision tv"),
    audiences=word_set(
        "assemblée congrès elysée élysée fbi igpn matignon onu parlement police sénat"
    ),
)
