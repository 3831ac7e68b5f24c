"""What Italian documents say around their own text."""

from topicrank.languages.wording import (
    BEFORE_A_DATE,
    MailWords,
    PageWords,
    PaperWords,
    ProgramWords,
    SpeechWords,
    SpellingWords,
    Wording,
)

_WEEKDAY = "(?:lune|marte|mercole|giove|vener)dì|sabato|domenica"
_DATE = rf"(?:(?:{_WEEKDAY}|lun|mar|mer|gio|ven|sab|dom)\.?,? )?\d"
_MESSAGE = "(?:messaggio|e-?mail|mail|comunicazione)"
_TITLE = r"(?:dott|prof|sig)\.(?:ssa|ra)?|(?:ing|avv|arch|geom|rag)\."

_MAIL = MailWords(
    trace=r"""Oggetto:|Da:.{0,80}@|(?:Il|In data) .{5,50}\d:\d\d.{0,150}scritto
        |(?:Cordiali|Distinti) [sS]aluti|Un (?:caro )?saluto|Saluti\b|Buongiorno|Inviato da
        |Questo messaggio |Le informazioni contenute """,
    reply_prefix="r|i|rif|inoltra",
    sender_label="da|mittente",
    subject_label="oggetto",
    other_label="inviato(?: il)?|data|a|per|ccn|rispondi[ -]a|priorità|allegati|organizzazione",
    quote_rule="(?:inizio )?messaggio (?:originale|inoltrato)|appuntamento originale",
    quote_opening=f"(?:il(?: giorno)?|in data)(?= {_DATE})",
    quote_closing="ha scritto",
    weekday=_WEEKDAY,
    greeting=r"""(?:ciao|salve|buon ?giorno|buona ?sera|buon pomeriggio|egregi[oa]?|spettabile
        |spett\.le|gent\.m[oaie]|(?:gentil(?:[ei]|issim[oaie])|car(?:issim)?[oaie])(?=.*[,!]$))
        (?: (?:a )?tutt[ie](?: e (?:a )?tutt[ie])?| colleg(?:a|hi|he)| client[ei]| signor[aie]?
        | dottor(?:e|essa)?| professor(?:e|essa)?)?""",
    sign_off="""(?:grazie(?: mille)? e )?(?:(?:cordiali|distinti|cari|tanti|i migliori) saluti
        |saluti(?: cordiali)?|un (?:caro |cordiale )?saluto|buona (?:giornata|serata)|buon lavoro
        |a presto)|cordialmente|cordialità|con (?:osservanza|stima)|in fede|un abbraccio
        |(?:molte |mille |tante )?grazie(?: mille| ancora| in anticipo| tante)?
        |buon (?:fine settimana|week-?end)""",
    sign_off_link="[/|]",
    regards="salut[io]",
    thanks=r"(?:\w+ )?grazie(?!(?: mille)? e )",
    farewell=r"""(?:grazie(?: mille)?|(?:la |ti |vi )ringrazi(?:o|amo))(?: in anticipo
        | anticipatamente)?(?: (?:per l|dell)(?:a (?:sua |tua |vostra )?|['’])(?:attenzione|aiuto
        |collaborazione|disponibilità|risposta))?
        |(?:(?:in attesa di|ringraziando|restando|rimanendo)[^,]{0,45}, )?
        (?:(?:colgo|cogliamo) l['’]occasione per )?(?:le |vi )?(?:porg(?:o|iamo|er[evl][ei]?)
        |invio)[ ](?:i (?:miei|nostri) )?(?:più )?(?:cordiali|distinti|migliori) saluti
        |(?:rest|rimang?)(?:o|iamo) a (?:sua |tua |vostra )?(?:completa )?disposizione
        (?: per (?:qualsiasi|ogni|eventuali|ulteriori) (?:\w+ )?(?:chiariment|informazion)[oie])?
        |(?:(?:rest|rimang?)(?:o|iamo) )?in attesa di (?:un )?(?:suo |tuo |vostro )?
        (?:cortese |gentile )?riscontro""",
    announcement="""(?:questo|nuovo) indirizzo|indirizzo di (?:consegna|spedizione)|seguent[ei]
        |sotto|di seguito|recapiti|ecco""",
    name_link=f"e|di|de|del|della|da|{_TITLE}",
    postscript="a proposito|nota|attenzione",
    in_a_signature=r"""responsabile|dirett(?:ore|rice)|direzione|dirigente|amministrat(?:ore|rice)
        |coordinat(?:ore|rice)|ricercat(?:ore|rice)|ingegnere|presidente|segretari[oa]|segreteria
        |consulente|avvocat[oa]|commercialista|professor(?:e|essa)|docente|titolare|ufficio|servizio
        |dipartimento|università|istituto|comune di|s\.?r\.?l|s\.?p\.?a|s\.?n\.?c|telefono|cellulare
        |(?:via|viale|piazza|corso|largo) [^\d]{3,30}\d+|pec""",
    contact_label="fisso|diretto|interno|centralino|sede|sito|indirizzo|orario?",
    sentence_word=f"""io|noi|lei|mi|ti|ci|vi|si|è|sono|ho|ha|hanno|sarà|deve|può|non|che|favore|con
        |chiama(?:re)?|invia(?:re)?|^il|^l[aeo]?|^gli|^una?|{BEFORE_A_DATE}""",
    stock_sentence=rf"""inviato (?:da|dal|con|dall['’]app) (?:mio )?(?:iphone|ipad|android|samsung
        |galaxy|smartphone|cellulare|telefono|dispositivo|outlook|posta per|yahoo|libero|tiscali)
        (?: [\w.-]+){{0,4}}|(?:ottieni|scarica) outlook per \w+
        |(?:rispetta|pensa al)[ l]?l['’]ambiente\W+.*stampare.*
        |prima di stampare,? .*pensa.*ambiente.*|quest[ao] {_MESSAGE} è stat[ao] (?:controllat
        |esaminat|analizzat)[ao] .*virus.*|(?:attenzione|avviso)\W+quest[ao] {_MESSAGE} (?:proviene
        |arriva) da.{{0,25}}estern.*|non (?:cliccare|fare clic|aprire) .*(?:link|collegamenti
        |allegati).*mittente.*|(?:ricevi|hai ricevuto) quest[ao] (?:{_MESSAGE}|newsletter) (?:perché
        |in quanto)[ ].*(?:iscritt|registrat).*
        |per (?:disiscriverti|annullare l['’]iscrizione),? clicca.*|disiscriviti
        |annulla (?:l['’])?iscrizione|visualizza nel (?:tuo )?browser""",
    small_print=r"""(?:p\.? ?iva|partita iva|p\.i|c\.f|codice fiscale)\b.{0,25}\d{11}
        |^sede legale ?:|cap(?:itale|\.) soc(?:iale|\.).{0,10}\d
        |registro (?:delle )?imprese.{0,40}\d{5}|rea\W.{0,8}\d{5}|ai sensi (?:de|e per).{0,60}
        (?:196/(?:20)?03|2016/679|679/2016|gdpr)|titolare del trattamento
        |tutti i diritti riservati""",
    small_print_stem="""iva|p.i|c.f|fiscale|legale|soc|imprese|rea |r.e.a|ai sensi|trattamento
        |riservati""",
    personal="io|mi[oa]|per favore|ma|quindi|ora|nuov[oa]|cambiat[oa]",
    abbreviation="P|Cap|D|Lgs|lgs|Reg|art|Art|C.F|P.I|n",
    notice_stem="destinatari|mittente",
    this_message=f"(?:quest[oa]|presente) {_MESSAGE}",
    notice_sign=r"""(?:sono|informazioni) riservate|(?:strettamente|natura|carattere) riservat
        |confidenzial|(?:al|del|il|ai|dei) destinatari
        |(?:ricevut|pervenut)[oa] (?:\w+ ){0,3}per errore|esclusivamente a|uso esclusivo
        |(?:vietat|proibit)[ae]\b|non autorizzat|(?:al|il) mittente
        |(?:distrugger|cancellar|eliminar)l[oa]|sua distruzione|196/(?:20)?03|2016/679""",
    notice_word="""messaggio|e-?mail|allegat|copia|divulgazione|riservatezza|avvertenza
        |collaborazione""",
    picture_text="""immagine: |immagine che contiene|immagine rimossa dal|immagine incorporata
        |[^]]{0,200}descrizione generata automaticamente""",
    points_to_html="""(?:tuo|nel) browser|(?:visualizza|leggi).{0,30}online|versione (?:web|online)
        |(?:client|programma) di posta""",
)

_PAPER = PaperWords(
    abstract="riassunto|sommario|sintesi(?! [A-Z])",
    keywords="parole[ -]chiave",
    classes=r"(?:come|per) citare(?: quest['’o] ?\w+)?|(?:classificazione|codici) jel",
    references=r"""riferimenti(?: bibliografici)?|bibliografia(?: essenziale| e sitografia)?
        |sitografia|(?:opere|letteratura) citat[ae]|fonti(?: e bibliografia)?\Z""",
    statement=r"""ringraziament[oi]|(?:fonti di )?finanziament[oi]
        |conflitt[oi] d(?:i |['’])interess[ei]|contribut[oi] degli autori
        |(?:note sugli|gli) autori\Z|(?:nota|note) biografi(?:ca|che)""",
    contents="""indice(?: generale| delle (?:figure|tabelle))?|sommario
        |elenco delle (?:figure|tabelle)""",
    caption=r"figura|tab(?:ella|\.)|tavola|grafico|mappa|immagine|schema|foto",
    division="allegato|appendice|capitolo|sezione|parte",
    statement_wording=r"""ringrazi|un grazie|grazie a(?:i miei|lla mia| tutti)|gratitudine
        |gli autori|le autrici|l['’]aut(?:ore|rice)|nessuno?\.|(?:nessun|alcun|assenza di) conflitt
        |(?:lavoro|studio|ricerca|articolo) (?:\w+ ){0,4}(?:finanziat|sostenut|supportat)
        |comitato etico|consenso informato""",
    imprint="""diritti (?:sono )?riservati|autore (?:corrispondente|di riferimento)
        |(?:per la )?corrispondenza ?:|come citare|finito di stampare|riproduzione riservata
        |(?:distribuit|rilasciat|pubblicat)[oa] (?:con|sotto) licenza""",
    imprint_hint=r"""atti del\b|pubblicato da|scaricato da
        |(?:ricevuto|pervenuto|accettato)\b.{0,25}\b(?:19|20)\d\d""",
    cover=r"""^tesi di (?:laurea|dottorato)|^(?:corso|scuola) di (?:laurea|dottorato)
        |^dottorato (?:di ricerca|in)|^elaborato finale|anno accademico\W+\d|^a\.a\. ?\d|^matricola
        |(?:(?:cor)?relat(?:ore|rice|ori)|(?:candidat|laureand|dottorand)[oa]|coordinatore|tutor
        |aut(?:ore|rice|ori)) ?:|^(?:(?:cor)?relat(?:ore|rice)|(?:candidat|laureand|dottorand)[oa])$
        |^(?:presentat|redatt|elaborat|preparat)[oa] da|^a cura d""",
    organisation="""università|politecnico|istituto|dipartimento|laboratorio|facoltà|scuola|ospedale
        |centro|ministero|agenzia|consiglio|fondazione|società|associazione|editore|edizioni
        |rivista""",
    organisation_link="di|de(?:l|ll[aeo]?|i|gli)|per|nazionale|superiore",
    venue=r"rivista|convegno|congresso|quaderni|fasc\. ?\d",
    publication=r"""editore|editrice|edizion[ei]|a cura di|rapporto|tesi\b|norma\b|manuale
        |linee guida|legge\b|decreto|consultato""",
    stamp="scansionato|digitalizzato|scaricato|ricevuto|copia|riservato|pagina",
    author_link="di|del|della|dei|per",
    name_particle="e|di|de|del|della|da",
    conjunction="e|ed",
    biography="è|insegna|lavora|ha conseguito",
    genre="articolo (?:originale|di ricerca)|(?:contributo|lavoro) originale",
    introduction="introduzione|premessa",
    first_page="ricevuto|pervenuto",
)

_PAGE = PageWords(
    label=r"""pubblicità|(?:contenuto )?sponsorizzato|(?:\d+ |nessun )comment[oi]|commenti
        |caricamento|condividi(?: su \w+| (?:quest['’o] ?|l['’])articolo)?|lascia un commento
        |indice dei contenuti|riproduzione riservata|continua (?:a leggere )?dopo la pubblicità""",
    by="di",
    conjunction="e",
    credit="foto|immagine|crediti|fonte",
    pointer="""(?:leggi|vedi|guarda) anche|leggi (?:di più|tutto)|continua a leggere|clicca qui
        |(?:ti )?potrebbe(?:ro)? interessar(?:e|ti)|(?:articoli|notizie) correlat[ie]
        |per approfondire(?= ?:|$)""",
    appeal=r"""iscriviti (?:alla|al|ora|subito)|abbonati (?:a|ora|subito)\b|seguici (?:anche )?su
        |nostra (?:\w+ ){0,2}newsletter|tutti i diritti (?:sono )?riservati""",
    consent="utilizz|usiamo|accett|consenso|informativa",
    switch_on="(?:dis)?(?:attiv|abilita)|richied|necessari",
    feed_footer=r"""l['’]articolo .{1,300} (?:proviene da|sembra essere il primo su) .{1,100}
        |(?:leggi tutto|continua a leggere)\W{0,4}""",
    alert="nota|suggerimento|importante|avviso|avvertenza|attenzione",
)

_SPEECH = SpeechWords(
    conversation="io|mi[oa]?|miei|me|sì|grazie(?! a)|ciao|buongiorno|d['’]accordo|ho|penso|ok|okay",
    reply=r"noi|nostr[oaie]|tu|ti|voi|lei|no|certo|esatto|allora|ecco|beh|\w{2,}iamo",
    not_a_speaker="""not[ae]|nb|ps|avviso|attenzione|importante|consiglio|suggerimento|esempio?
        |sintesi|conclusion[ei]|decisione|oggetto|argomento|titolo|data|risultat[oi]|problema|causa
        |soluzione|pro|contro|vantaggi|svantaggi|fonte|da|a|pranzo|pausa
        |(?:passo|fase|parte|giorno|regola|sessione|figura|tabella)(?: .+)?""",
    field=r"""\w{3,}(?:zion[ei]|ità|ment[oi])|nome|ora|tempo|durata|luogo|prezzo|costo|tipo|prodotto
        |modello|stato|obiettiv[oi]|rischio?|ingredienti|material[ei]|motivo|domanda|risposta|prima
        |dopo|metodo|responsabile|scadenza""",
    person="""(?:intervista|modera|condut|presenta|rela|narra|opera|ricerca|sena)t(?:ore|rice)
        |intervistat[oa]|ospite|parlante|partecipante|giornalista|testimone|giudice|cliente|medico
        |paziente|insegnante|studente|presidente|sindac[oa]|ministr[oa]|assessore|signora?|sig|dott
        |prof|speaker""",
    given_name="""alberto|alessandr[oa]|andrea|anna|antonio|carlo|chiara|claudi[oa]|davide|elena
        |elisa|fabio|federic[oa]|francesc[oa]|giorgi[oa]|giovanni|giuli[oa]|giuseppe|laura|lorenzo
        |luca|luigi|marco|maria|mario|martina|massimo|matteo|michele|paol[oa]|pietro|robert[oa]|sara
        |silvia|simone|stefan(?:o|ia)|valentina""",
    in_a_name="di|de|del|della|da|van|von",
    sound="""risat[ae]|ride|ridono|applaus[oie]|sospir[oia]|tossisce|incomprensibile|brusio
        |laugh(?:s|ter)|inaudible""",
    background="musica|music|rumor[ei]|silenzio|pausa|sigla|squill[oia]|canta",
)

# Not "media", which is English, nor "totale" in lower case or "termine", which are French.
_PROGRAM = ProgramWords(
    true="vero|sì",
    false="falso",
    subtotal="subtotale|totale (?:complessivo|generale|parziale)",
    total="""(?-i:Totale|TOTALE)(?: complessivo| generale| parziale)?|subtotale|totali|somma
        |conteggio""",
    survey="rispostaaperta|idrisposta",
    survey_choice="risposta|altrospecificare",
    contents_style="titolosommario|indicedellefigure",
    prompt="fa(?:re|i) clic|scegliere",
    near_a_field="(?i:formato)",
    language_name="""en inglese|fr francese|de tedesco|es spagnolo|it italiano|pt portoghese
        |nl olandese""",
    id="identificativo|identificatore|codice",
    preferred="terminepreferito|descrittore|etichetta|parolachiave|concetto|nome",
    alternative="sinonimo|sinonimi|varianti|usatoper",
    hidden="nascosto",
    broader="terminegenerico|terminepiuampio",
    narrower="terminespecifico|terminispecifici",
    related="correlati|terminecorrelato|terminicorrelati",
    deprecated="obsoleto|deprecato",
    language="lingua",
)

_SPELLING = SpellingWords(after_a_dot="it|ssa|ra|le|m[oa]")

# English speech is not borrowed, since its "I" is the article "i", which any form has.
WORDING = Wording(
    _MAIL,
    _PAPER,
    _PAGE,
    _SPEECH,
    _PROGRAM,
    _SPELLING,
    borrowed={"en": [MailWords, PaperWords, PageWords]},
)
