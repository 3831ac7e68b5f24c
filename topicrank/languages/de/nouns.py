"""The gender and declension of common German nouns.

A compound inflects as its last part does, so an entry also stands for the words that end in it,
unless it starts with "^". Feminine nouns have no case endings. They are listed only where their
suffix does not give them away, or where they look like a form of another noun.
"""

MASCULINE_WITH_E = """abend abgleich abriss abschied abschnitt affekt akt akteur aktionär akzent
    anreiz apparat appell ^arm aspekt aufenthalt aufruhr auftritt ausgleich ausschnitt austausch
    bedarf befehl befund beginn begriff beleg bereich berg bericht beruf bescheid besitz besuch
    betrieb betrug beweis bezirk blick boykott brief bund ^bus dialog dieb dienst diskurs effekt
    empfang entscheid erfolg erhalt erlass erlös erwerb eur export feind film fisch flüchtling
    freund frühling funk funktionär geburtsort gehalt gewinn golf ^grad griff grundriss halt hass
    haushalt herbst hinweis horizont hund häftling import impuls ingenieur inhalt islam kanon
    katalog keim kern kommentar kommissar kompass komplex kompromiss konflikt kongress konsens
    konsum kontakt kontext kontinent kontrast konzern kredit kreis krieg kurs könig lehrling lernort
    linienbus milliardär millionär moment monat mond mord mut müll nachweis offizier omnibus orkan
    ^ort ozean pfad ^pol preis protest prozess punkt redakteur regisseur reisebus reiz rekord
    respekt ^rest ^ring ritt roman ruf rundfunk rutsch schein schnitt schrei schritt schuh schulbus
    schutz sekretär senat sieg sinn sitz skandal spaß sport standort stein stern stieg stil stoff
    streit säugling tag tarif tatort teil termin terror test text tisch ^tod transport tritt
    unterricht unterschied urlaub verbrauch verbund verdacht verein vergleich verkehr verlag verlust
    verstand versuch vertrieb verweis verzicht vorbehalt vorort weg wein wert wettbewerb wind
    wohnort zweck zweig"""
MASCULINE_WITH_UMLAUT = """anlass anwalt arzt aufsichtsrat ausschuss bach bahnhof ball ^band bart
    bauernhof baum beirat betriebsrat bildband bischof block brand brauch bruch bundesrat damm dampf
    draht druck europarat fall fang flug fluss friedhof fuß gang gast gemeinderat general
    gerichtshof grund hang ^hof kampf kanal kardinal kauf klang knopf koch kopf korb kran landrat
    lauf lohn markt marsch nachlass nationalrat palast papst pass plan platz ^rand ^rang ^rat raum
    rechnungshof saal sammelband satz schatz schlag schluss schrank schub schuss schwung
    sicherheitsrat sohn spruch sprung stab stadtrat stahl stall stamm stand stoß strom stuhl sturm
    sturz tagungsband ^tanz ^ton topf trag traum turm verband vorrat wand wolf wuchs wunsch wurf
    zahn zaun zoll zug zwang"""
MASCULINE_WITH_ER = "geist gott irrtum mann reichtum wald wurm"
MASCULINE_WITH_EN = """ator autor bau dorn editor ektor essor faktor investor mast mentor monitor
    motor muskel nerv schmerz ^see sektor sensor sponsor staat stachel strahl tutor typ"""
MASCULINE_WITH_S = """blog boom chef chip club coach code deal dollar download essay euro fan
    hurrikan input job klub konvoi krimi laptop link output park podcast profi scan schock service
    shop song standard star start stau streik tank test tipp trend trick tsunami workflow"""
MASCULINE_UNCHANGED = """acker algorithmus apfel artikel atlas balken boden bogen bruder brunnen
    campus enkel faden flecken flügel fokus fonds frieden garten gipfel graben gürtel hafen haken
    handel hebel himmel hügel index ismus kasten kasus kessel kilometer knochen knoten kuchen käse
    ^laden magen mangel mantel meter modus mythos nagel nebel norden nutzen ofen ^osten parameter
    pegel posten rahmen ^rasen ^regen reifen rhythmus ^rücken ^samen schaden schatten schlüssel
    spiegel stapel starkregen status stempel streifen süden tempel thesaurus titel tropfen tunnel
    vater vogel wagen wandel wechsel weizen westen winkel würfel zettel zweifel zyklus"""
WEAK = """adressat affe ant arch architekt athlet aut automat bauer bote brite bär chaot chinese
    diplomat ent experte franzose fürst genosse graf graph grieche held herr ire ist jude junge
    kamerad kandidat katholik kollege komet konsument krat kunde kurde laie loge löwe mensch nachbar
    nom patriot pilot planet poet prinz prophet pädagoge rebell russe sachse satellit sklave soldat
    soph therapeut türke veteran zeuge"""
"""Masculine, with "-en" or "-n" in every form but one."""
WEAK_WITH_NS = "buchstabe gedanke glaube name wille"

NEUTER_WITH_E = """abgas abitur aggregat angebot archiv artefakt attentat bein bewusstsein blut boot
    brot defizit dekret delikt desiderat diagramm digitalisat ^ding diplom duell ^eis erdgas erdöl
    exemplar exil fahrzeug fazit ^fest flugzeug format formular ^gas gebet gebiet gebot gedicht
    gefecht geflecht gefühl gegenteil gehirn gelenk gericht gerät gerücht gerüst geschenk geschäft
    gesetz gespräch gewehr gewicht gift glossar glück haar haustier ^heer heft ideal institut
    inventar jahr jahrhundert jahrzehnt journal kabinett kaiserreich kapital konstrukt konsulat
    konzept konzert kreuz königreich lokal magazin mandat manifest manuskript maß meer ment merkmal
    metall militär modell modul molekül motiv narrativ netz nis nutztier objekt organ original paar
    paket papier patent pferd phänomen plakat potential potenzial problem produkt profil programm
    projekt protein protokoll prozent quartal quartier recht referat ^reich resultat rezept rohr
    salz schaf schicksal schiff schwein segment seminar signal spiel spielzeug stück subjekt symbol
    symptom system säugetier talent telefon theorem ^tier ^tor treibhausgas turnier urteil verbot
    vokabular werk werkzeug wildtier zertifikat ziel zitat ^öl"""
NEUTER_WITH_ER = """amt bad bild blatt brett buch dach denkmal dorf ^ei fach fahrrad feld geld
    geschlecht gesicht glas glied grab gut haus holz horn huhn kind kleid kraut land licht lied loch
    motorrad nest ^rad ^rind schild schloss ^tal tuch tum volk windrad wort"""
NEUTER_WITH_EN = """auge bett elektron ^ende ^erbe hemd herz insekt interesse kriegsende kulturerbe
    ^ohr wochenende"""
NEUTER_WITH_S = """auto baby budget büro camp design detail duo echo event feedback festival foto
    framework genre handy hotel image ing interface internet interview kino komitee label labor
    layout milieu motto niveau panel portal portfolio porträt radio smartphone studio tabu team
    ticket tool update video web wiki"""
NEUTER_UNCHANGED = """abenteuer abkommen ^alter ^altern anliegen bayern beben becken chen cluster
    darlehen denken dilemma drama drittel eisen erinnern ^essen examen fenster fernsehen feuer
    fieber finale flimmern futter füttern gebilde gebirge gebäude gefüge gelände geländer gemälde
    gemüse geschehen getreide getriebe gewebe gewerbe gewitter gewässer gutachten handeln ieren
    jugendalter kabel kapitel kindesalter klettern klima kloster kommen konto korpus lager leben
    lebensalter leder lein lernen lesen lexikon massaker material ^messer meter mittel mittelalter
    muster opfer orchester ^ostern paper paradigma pattern poster prinzip pulver regime register
    rennen risiko rudern rätsel sammeln scheitern schema schreiben semester siegel silber speichern
    stottern szenario theater thema trauma treffen ufer um unternehmen verbrechen verfahren
    verhalten vermögen versprechen verstehen vertrauen viertel virus volumen vorgehen vorhaben
    wandern wasser wesen western wetter wissen wunder zeichen zeitalter zimmer zittern ändern
    übel"""

FEMININE = """abkehr ader akte aktie alternative ampel analyse antin antwort anz arbeit armut art
    attacke bahn basis batterie behörde beschwerde bibel bibliothek blase branche brücke burg bühne
    daten dauer debatte diagnose disziplin dose drohne e ebene ei eltern ente entin enz epoche erin
    etappe eurin fahrt familie faser feder feier ferien feuerwehr firma flasche flucht flut fläche
    form formel frau frist geburt gefahr ^gegend geisel gemeinde gestalt gewalt grenze gruppe haft
    halle heimat heit hitze hose ie ik initiative insel ion istin jagd jugend justiz kabine kammer
    kante karte kasse keit kette kiefer kirche kiste klasse klausel komponente konstante kontrolle
    kosten krise kugel küche last ^leber legende leine leiste leute linie liste lust lücke maschine
    masern masse mauer medizin messe metapher metropole mine moral nachricht nische norm note nummer
    offensive ^oper orin person perspektive pflicht pforte phase piste platte praxis prognose
    provinz quelle quote rakete rate recherche regel reise rente rolle routine runde rückkehr sache
    saison schaft schau schicht schiene schlacht schrift schuld schule schulter schwester seite
    sekunde serie sicht sorte spende spitze sprache stelle steuer studie stunde suche szene tafel
    tangente tante tasche tat these torte trauer truppe ^tugend turbine tät tür uhr ung ur urkunde
    ursache variante vernunft vielfalt wahl wehr weise welle welt wende woche wunde wurzel zahl zeit
    zelle ziffer zone"""
FEMININE_WITH_UMLAUT = """angst bank braut frucht hand haut kraft kunft kunst luft macht maus nacht
    ^not nuss stadt sucht ^wand"""
FEMININE_UNCHANGED = "mutter tochter"
FEMININE_WITH_SE = "befugnis besorgnis erlaubnis ersparnis kenntnis wildnis"

ADJECTIVAL = """abgeordnete angehörige angeklagte angestellte arbeitslose aufständische
    auszubildende beamte beauftragte behinderte berechtigte beschuldigte beschäftigte beteiligte
    betroffene delegierte ^deutsche erwachsene forschende freiwillige gefangene geflüchtete
    geistliche gläubige ^grüne industrielle intellektuelle jugendliche jährige konservative kranke
    lehrende lernende liberale mitarbeitende obdachlose pflegende prominente reisende
    sachverständige selbstständige selbständige studierende teilnehmende ^tote verantwortliche
    verbündete verdächtige verletzte vermisste versicherte verwandte vorgesetzte vorsitzende
    überlebende"""
"""Adjectives that stand as nouns, and keep an adjective's endings."""
