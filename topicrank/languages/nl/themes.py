"""How Dutch negates and judges."""

from topicrank.languages.base import with_endings, word_pairs, word_set
from topicrank.languages.theme_words import ThemeWords

_CLAUSE_NEGATORS = word_set("niet nooit niets niks nergens nauwelijks amper")

THEMES = ThemeWords(
    negators=_CLAUSE_NEGATORS | word_set("geen zonder noch niemand onmogelijk allesbehalve"),
    adjective_negators=word_set("weinig"),
    two_word_negators=word_pairs("gebrek aan, ontbreekt aan, verre van, weigert te"),
    clause_negators=_CLAUSE_NEGATORS,
    linking_verbs=word_set("is zijn was waren wordt werd werden"),
    endings=word_set("stopt stopte gestopt"),
    ending_link="met",
    affirmers=word_set("alleen enkel slechts twijfel wonder zelden"),
    praising_idioms=word_pairs(
        "genoeg aanbevelen, genoeg aanraden, genoeg bedanken, genoeg prijzen"
    ),
    passed_over=word_set(
        """een enkele zo te erg heel zeer meer echt helemaal bepaald eens altijd genoeg voldoende
        veel al"""
    ),
    turns=word_set("maar echter toch behalve want en omdat hoewel als dat toen totdat dus"),
    prohibition=r"(?:niet|nooit) (?:kopen|boeken|bestellen|installeren|downloaden)",
    empty_predicates=word_set(
        """weet weten wist denk denkt denken dacht geloof zeg zegt zeggen zei gezegd zie ziet zien
        zag gezien vind vindt vinden vond gevonden maak maakt maken gemaakt doe doen gedaan ga gaat
        gaan ging gegaan kom komt komen kwam gekomen krijg krijgt krijgen kreeg gekregen geef geeft
        geven gaf gegeven neem neemt nemen laat laten staat staan zit zitten ligt lijkt blijkt
        blijft probeer proberen geprobeerd heb hebt heeft hebben had hadden gehad is zijn was waren
        geweest wordt worden werd kan kunnen kon wil willen wilde moet moeten hoeft mag zeker nodig
        mogelijk idee ding keer geval reden"""
    ),
    opinions=with_endings(
        """goed best perfect uitstekend geweldig fantastisch mooi fijn leuk prettig handig duidelijk
        makkelijk gemakkelijk eenvoudig vriendelijk klantvriendelijk gebruiksvriendelijk nuttig
        praktisch comfortabel vers lekker sterk stevig stabiel rustig veilig eerlijk redelijk netjes
        overzichtelijk deskundig slecht vreselijk verschrikkelijk onvriendelijk ernstig""",
        "- e",
    )
    | word_set(
        """beter betere prima super top tevreden blij betrouwbaar betrouwbare snel snelle behulpzaam
        behulpzame schoon schone stil stille goedkoop goedkope betaalbaar betaalbare aangenaam
        aangename professioneel professionele hoog hoge positief positieve traag trage langzaam
        langzame vies vieze zwak zwakke groot grote negatief negatieve"""
    ),
    aspects=word_set(
        "prijs prijzen kwaliteit service maat smaak kamer locatie rekening bestelling levering"
    ),
    month_spellings={"mrt": "maart"},
)
