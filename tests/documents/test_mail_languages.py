"""E-mail in German, Spanish, Italian, Portuguese and Dutch, and threads that mix languages."""

import pytest

from tests.documents.test_mail import as_html, mail, text_of
from tests.documents.text_files import BODY, folded

BO = "Bo Tan <bo@example.org>"
BODIES = {
    "de": ("Die Pumpe in der Mühle ist nicht dicht.", "Das Wehr wurde im Mai erneuert."),
    "es": ("La bomba del molino pierde agua por el eje.", "El azud se reparó en mayo."),
    "it": ("La pompa del mulino non è più stagna.", "La chiusa è stata riparata a maggio."),
    "pt": ("A bomba do moinho não está em bom estado.", "O açude foi reparado em maio."),
    "nl": ("De pomp van de molen is niet meer dicht.", "De stuw is in mei hersteld."),
}
GREETINGS = {
    "de": "Hallo Bo,|Sehr geehrte Damen und Herren,|Liebe Frau Dr. Roth,|Guten Morgen zusammen!"
    "|Sehr geehrter Herr von Arx,|Liebe Kolleginnen und Kollegen,|Liebe Ada, lieber Bo,",
    "es": "Hola, Bo:|Estimada señora Ruiz:|Buenos días a todos,|¡Hola!|Estimado/a cliente:",
    "it": "Ciao Bo,|Gentile dott.ssa Neri,|Buongiorno a tutti,|Egregio Dott. Neri,|Cari colleghi,",
    "pt": "Olá, Bo!|Prezada Sra. Lima,|Bom dia a todos,|Exmo. Senhor,|Caros colegas,|Prezado(a),",
    "nl": "Beste Bo,|Geachte heer/mevrouw,|Hoi allemaal,|Geachte mevrouw Van der Meer,|Dag Bo,",
}
# What a program writes above a quoted message: Outlook, Gmail, Thunderbird, Apple Mail and others.
HEADERS = {
    "de": [
        f"Von: {BO}\nGesendet: Dienstag, 5. März 2024 10:00\nAn: Ada Roth\nBetreff: WG: Mill",
        f"-----Ursprüngliche Nachricht-----\nVon: {BO}\nGesendet: Dienstag\nBetreff: AW: Mill",
        "Am Di., 5. März 2024 um 10:00 Uhr schrieb Bo Tan <\nbo@example.org>:",
        f"---------- Forwarded message ---------\nVon: {BO}\nDate: Di., 5. März\nSubject: Mill",
        "Am 05.03.24 um 10:00 schrieb Bo Tan:",
        f"-------- Weitergeleitete Nachricht --------\nBetreff: \tMill\nVon: \t{BO}\nAn: \tAda",
        f"> Am 05.03.2024 um 10:00 schrieb {BO}:\n>",
        f"Anfang der weitergeleiteten Nachricht:\n\nVon: {BO}\nBetreff: Mill\nDatum: 5. März 2024",
        f"{BO} schrieb am Di., 5. März 2024, 10:00:",
        f"{BO} hat am 05.03.2024 10:00 CET geschrieben:",
    ],
    "es": [
        f"De: {BO}\nEnviado el: martes, 5 de marzo de 2024 10:00\nPara: Ada\nAsunto: RV: Mill",
        "El mar, 5 mar 2024 a las 10:00, Bo Tan (<bo@example.org>)\nescribió:",
        "El 5/3/24 a las 10:00, Bo Tan escribió:",
        f"-------- Mensaje reenviado --------\nAsunto: \tMill\nFecha: \tTue, 5 Mar\nDe: \t{BO}",
        f"Inicio del mensaje reenviado:\n\nDe: {BO}\nAsunto: Mill\nFecha: 5 de marzo de 2024",
    ],
    "it": [
        f"Da: {BO}\nInviato: martedì 5 marzo 2024 10:00\nA: Ada Neri\nOggetto: R: I: Mill",
        f"Il giorno mar 5 mar 2024 alle ore 10:00 {BO} ha\nscritto:",
        "Il 05/03/24 10:00, Bo Tan ha scritto:",
        f"-------- Messaggio Inoltrato --------\nOggetto: \tMill\nData: \t5 Mar\nMittente: \t{BO}",
        f"Inizio messaggio inoltrato:\n\nDa: {BO}\nOggetto: Mill\nData: 5 marzo 2024",
    ],
    "pt": [
        f"De: {BO}\nEnviada em: terça-feira, 5 de março de 2024 10:00\nAssunto: RES: ENC: Mill",
        f"Em ter., 5 de mar. de 2024 às 10:00, {BO}\nescreveu:",
        f"{BO} escreveu (terça, 5/03/2024 à(s) 10:00):",
        "Às 10:00 de 05/03/24, Bo Tan escreveu:",
        f"> No dia 05/03/2024, às 10:00, {BO} escreveu:\n>",
        f"Início da mensagem reencaminhada:\n\nDe: {BO}\nAssunto: Mill\nData: 5 de março de 2024",
    ],
    "nl": [
        f"Van: {BO}\nVerzonden: dinsdag 5 maart 2024 10:00\nAan: Ada\nOnderwerp: Antw: Mill",
        f"Op di 5 mrt 2024 om 10:00 schreef {BO}:",
        "Op 05-03-2024 om 10:00 schreef Bo van der Tan:",
        f"> Op 5 mrt. 2024 om 10:00 heeft {BO} het\n> volgende geschreven:",
        f"Begin doorgestuurd bericht:\n\nVan: {BO}\nOnderwerp: Doorst: Mill\nDatum: 5 maart 2024",
        "Bo Tan schreef op 2024-03-05 10:00:",
    ],
}
# The first of each is a full signature, and the second a legal notice.
ENDINGS = {
    "de": [
        "Mit freundlichen Grüßen\n\ni. A. Ada Roth\nLeiterin der Abteilung Einkauf\nFenn GmbH\n"
        "Am Markt 3\n60311 Frankfurt am Main\nTel.: 069 90009 123\n\nSitz der Gesellschaft: Köln\n"
        "Amtsgericht Köln, HRB 12345\nGeschäftsführer: Dr. Udo Fenn\nUSt-IdNr. DE123456789",
        "Diese E-Mail enthält vertrauliche und/oder rechtlich geschützte Informationen. Wenn Sie\n"
        "nicht der richtige Adressat sind oder diese E-Mail irrtümlich erhalten haben,\n"
        "informieren Sie bitte sofort den Absender und vernichten Sie diese Mail. Das unerlaubte\n"
        "Kopieren sowie die unbefugte Weitergabe dieser Mail ist nicht gestattet.",
        "Viele Grüße\nAda",
        "Danke und Gruß, Ada",
        "Best regards / Mit freundlichen Grüßen\nAda Roth",
        "Für Rückfragen stehe ich Ihnen gerne zur Verfügung.\n\nMfG\nAda Roth",
        "Von meinem iPhone gesendet",
        "Bitte denken Sie an die Umwelt, bevor Sie diese E-Mail ausdrucken.",
    ],
    "es": [
        "Un saludo,\n\nAda Ruiz de la Torre\nResponsable de compras\nMolinos del Sur, S.L.\n"
        "C/ Mayor, 4\n28013 Madrid\nTfno.: 910 000 000\n\n"
        "Inscrita en el Registro Mercantil de Madrid, tomo 12, folio 3.",
        "Este mensaje se dirige exclusivamente a su destinatario y puede contener información\n"
        "confidencial. Si lo ha recibido por error, le rogamos que lo comunique al remitente y\n"
        "proceda a su destrucción. Queda prohibida su divulgación o copia sin autorización.",
        "Muchas gracias y un saludo,\nAda",
        "Quedo a su disposición para cualquier duda.\n\nAtentamente,\nAda Ruiz",
        "Sin otro particular, reciba un cordial saludo.",
        "Enviado desde mi iPhone",
        "Antes de imprimir este correo, piense si es necesario.",
    ],
    "it": [
        "Cordiali saluti\n\nDott.ssa Ada Neri\nResponsabile ufficio acquisti\nMulini S.r.l.\n"
        "Via dei Mille, 4\n20121 Milano\nTel. 02 0000 0000\n\nP. IVA 01234567890",
        "Le informazioni contenute in questo messaggio sono riservate e destinate esclusivamente\n"
        "al destinatario. Ne è vietata la diffusione. Se lo avete ricevuto per errore, vi\n"
        "preghiamo di distruggerlo e di avvisare il mittente.",
        "Grazie e buona giornata,\nAda",
        "Resto a disposizione per eventuali chiarimenti.\n\nUn saluto,\nAda",
        "In attesa di un suo riscontro, porgo cordiali saluti.",
        "Inviato da iPhone",
        "Rispetta l'ambiente: se non ti è necessario, non stampare questa mail.",
    ],
    "pt": [
        "Atenciosamente,\n\nAda dos Santos Lima\nGerente de compras\nMoinhos Ltda.\n"
        "Rua das Flores, 4\nSão Paulo - SP\nFone: (11) 5550-0000\n\nCNPJ 12.345.678/0001-00",
        "Esta mensagem pode conter informação confidencial ou privilegiada. Se você não for o\n"
        "destinatário, não pode usar, copiar ou divulgar o seu conteúdo. Se a recebeu por engano,\n"
        "avise o remetente e apague-a.",
        "Com os melhores cumprimentos,\nAda Lima",
        "Desde já agradeço a atenção.\n\nAtt.,\nAda",
        "Fico à disposição para quaisquer esclarecimentos.\n\nUm abraço,\nAda",
        "Enviado do meu iPhone",
        "Antes de imprimir, pense no meio ambiente.",
    ],
    "nl": [
        "Met vriendelijke groet,\n\nAda van der Meer\nBeleidsmedewerker water\nMolens B.V.\n"
        "Molenstraat 4\n3511 AB Utrecht\nT 030 000 00 00\n\n"
        "Aan dit bericht kunnen geen rechten worden ontleend.",
        "Dit bericht is vertrouwelijk en uitsluitend bestemd voor de geadresseerde. Hebt u dit\n"
        "bericht per abuis ontvangen, dan verzoeken wij u de afzender te informeren en het te\n"
        "verwijderen. Openbaarmaking is niet toegestaan.",
        "Alvast bedankt!\n\nGroetjes,\nAda",
        "Ik hoor graag van u.\n\nMvg,\nAda de Wit",
        "Met vriendelijke groet / Kind regards,\nAda",
        "Verstuurd vanaf mijn iPhone",
        "Denk aan het milieu voordat u deze e-mail print.",
    ],
}
LOOKALIKES = {
    "de": [
        "Lieber Freitag.",
        "Liebe Macht Blind",
        "Von: Köln\nAn: Bonn",
        "Betreff: die Sanierung des Wehrs",
        "Am 3. Mai um 9:00 schrieb der Gutachter Folgendes:",
        "Am 3. Mai um 9:00 treffen wir uns hier:",
        "Dank der neuen Pumpe blieb der Keller trocken.",
        "Danke für die Fotos vom Wehr.",
        "Grüße bitte Udo von mir.",
        "Diese Nachricht ist vertraulich, bis die Mühle verkauft ist.",
        "Lieferung an die Hochschule am Montag.",
        "Schlüssel liegt beim Abteilungsleiter",
        "Neuer Termin 12.03.2024",
        "Anleitung zur Pumpe",
        "Leiter mitbringen",
        "Am 3. Mai um 9:00 hat der Gutachter Folgendes geschrieben:",
        "Von meinem Anwalt gestern gesendet.",
        "Vorstand: Sitzung am Montag",
        "Übrigens: Udo ist jetzt Geschäftsführer",
        "Bitte prüfe beim Amtsgericht Köln die HRB 12345.",
        "Bei Fragen zur Pumpe steht Udo zur Verfügung.",
    ],
    "es": [
        "De: Madrid\nPara: Toledo",
        "Asunto: la reforma del azud",
        "El 3 de mayo, sobre el azud, el perito escribió:",
        "Gracias a la nueva bomba, el sótano sigue seco.",
        "Estimado en 300 euros",
        "Buenas Prácticas Agrícolas",
        "Saludos a tu hermana de mi parte.",
        "Este mensaje es confidencial hasta que se venda el molino.",
        "P.D. Trae la escalera",
        "La llave la tiene el gerente",
        "El responsable del tratamiento es el doctor Sanz.",
        "Cancelar la suscripción",
        "Mi empresa ya está inscrita en el Registro Mercantil.",
        "Para darse de baja hay que ir al ayuntamiento.",
    ],
    "it": [
        "Da: Milano\nA: Torino",
        "Oggetto: il restauro della chiusa",
        "Il 3 maggio, sulla chiusa, il perito ha scritto:",
        "Grazie alla nuova pompa la cantina resta asciutta.",
        "Caro Energia",
        "Prima di stampare, prepara l’ambiente di prova.",
        "Salve Le Paratoie Del Canale Nord",
        "Saluti anche a tua sorella.",
        "Questo messaggio è riservato finché il mulino non sarà venduto.",
        "La chiave è dal direttore",
        "La mia nuova partita IVA è 01234567890.",
        "Inviato da Roma, il pacco ha impiegato una settimana.",
    ],
    "pt": [
        "De: Lisboa\nPara: Porto",
        "Assunto: a reforma do açude",
        "Em 3 de maio, sobre o açude, o perito escreveu:",
        "Obrigado a fechar a comporta, o moleiro protestou.",
        "Caro Demais",
        "Estimado em 300 euros",
        "Até Março",
        "Atenção: esta mensagem foi enviada fora do prazo.",
        "Antes de imprimir, configure o ambiente de testes.",
        "Esta mensagem é confidencial até o moinho ser vendido.",
        "Obs: traga a escada",
        "A chave está com o gerente",
        "O meu novo CNPJ é 12.345.678/0001-00.",
    ],
    "nl": [
        "Van: Utrecht\nAan: Gouda",
        "Onderwerp: het herstel van de stuw",
        "Op 3 mei om 9:00 schreef de keurder dit:",
        "Dankzij de nieuwe pomp bleef de kelder droog.",
        "Beste Koop",
        "Dag Van De Molen",
        "Groeten aan je zus.",
        "Dit bericht is vertrouwelijk tot de molen is verkocht.",
        "De sleutel ligt bij de beheerder",
        "Mijn nieuwe KvK-nummer is 12345678.",
    ],
}
LIKE_A_NOTICE = {
    "de": "Diese E-Mail ist vertraulich. Bitte die Daten der Empfänger löschen und die Akten"
    " vernichten, die Haftung liegt bei uns.",
    "es": "En este correo te mando el informe confidencial. Elimina la tabla 3, que la puse por"
    " error, y comunique a Luis la oferta exclusiva para el destinatario.",
    "it": "Con la presente comunicazione confermo ai destinatari che ho riservato la sala. I posti"
    " sono riservati in esclusiva ai soci ed è vietato fumare, ai sensi del regolamento.",
    "pt": "Segue neste e-mail o contrato confidencial. A cláusula de exclusividade foi apagada por"
    " engano e é proibido assinar assim.",
    "nl": "Dit bericht is nog vertrouwelijk: we gaan de ontvanger op de stuw verwijderen. Zwemmen"
    " is dan verboden.",
}


def cases(*tables):
    return [
        pytest.param(code, text, id=f"{code}-{text[:20]}")
        for table in tables
        for code, texts in table.items()
        for text in (texts.split("|") if isinstance(texts, str) else texts)
    ]


def texts_of(body):
    """As plain text and as HTML. They must be read alike."""
    return {text_of(mail(body)), text_of(mail(as_html(body), subtype="html"))}


@pytest.mark.parametrize(("code", "greeting"), cases(GREETINGS))
def test_a_greeting_is_left_out(code, greeting):
    assert texts_of(f"{greeting}\n\n{BODIES[code][0]}") == {f"Mill {BODIES[code][0]}"}


@pytest.mark.parametrize(("code", "frame"), cases(HEADERS, ENDINGS))
def test_a_frame_ends_where_the_text_goes_on(code, frame):
    said, quoted = BODIES[code]
    assert texts_of(f"{said}\n\n{frame}\n\n{quoted}") == {f"Mill {said} {quoted}"}


@pytest.mark.parametrize(("code", "headers"), cases(HEADERS))
@pytest.mark.parametrize("said", [BODY + " It has to be mended.", BODIES["de"][0], BODIES["es"][0]])
def test_headers_are_known_under_a_text_in_another_language(code, headers, said):
    assert texts_of(f"{said}\n\n{headers}\n\n{said}") == {f"Mill {said} {said}"}


@pytest.mark.parametrize("code", BODIES)
@pytest.mark.parametrize(
    "headers",
    [
        f"From: {BO}\nSent: 5 March 2024 10:00\nSubject: RE: Mill",
        f"De : {BO}\nEnvoyé : mardi 5 mars 2024 10:00\nObjet : TR: Mill",
        f"Le mar. 5 mars 2024 à 10:00, {BO} a écrit :",
    ],
)
def test_english_and_french_headers_are_known_in_the_other_languages(code, headers):
    said, quoted = BODIES[code]
    assert texts_of(f"{said}\n\n{headers}\n\n{quoted}") == {f"Mill {said} {quoted}"}


@pytest.mark.parametrize("code", BODIES)
def test_each_message_of_a_thread_loses_its_own_languages_frame(code):
    reply = f"{BODY} It has to be mended by the end of the month, and that is for us to do. " * 4
    signature, notice, *_ = ENDINGS[code]
    quoted = f"{BODIES[code][0]}\n\n{signature}\n\n{notice}"
    thread = f"{reply}\n\nBest regards,\nAda\n\nFrom: {BO}\nSubject: Mill\n\n{quoted}"
    assert texts_of(thread) == {folded(f"Mill {reply} {BODIES[code][0]}")}


@pytest.mark.parametrize(("code", "own"), cases(LOOKALIKES))
def test_the_writers_own_lines_stay_at_the_top_and_below_a_signature(code, own):
    said, signature = BODIES[code][0], ENDINGS[code][0]
    assert texts_of(f"{own}\n\n{said}") == {folded(f"Mill {own} {said}")}
    for ending in (signature, signature.rpartition("\n\n")[0]):
        assert texts_of(f"{said}\n\n{ending}\n\n{own}") == {folded(f"Mill {said} {own}")}


@pytest.mark.parametrize(("code", "own"), cases(LIKE_A_NOTICE))
def test_a_paragraph_with_the_words_of_a_notice_stays(code, own):
    said, signature = BODIES[code][0], ENDINGS[code][0]
    for body in (f"{said}\n\n{own}\n\n{signature}", f"{said}\n\n{signature}\n\n{own}"):
        assert texts_of(body) == {f"Mill {said} {own}"}


@pytest.mark.parametrize("code", BODIES)
def test_the_writers_sentence_stays_in_the_paragraph_of_a_notice(code):
    said, own = BODIES[code]
    assert texts_of(f"{said}\n\n{own} {ENDINGS[code][1]}") == {f"Mill {said} {own}"}


@pytest.mark.parametrize(
    ("code", "request_", "address"),
    [
        ("de", "Bitte an folgende Adresse liefern.\n\nDanke.", "Udo Fenn\nMühlweg 4\n50667 Köln"),
        ("es", "Envíelo a esta dirección.\n\nGracias.", "Eva Sanz\nCalle Mayor 4\n28013 Madrid"),
        ("it", "Spedite a questo indirizzo.\n\nGrazie.", "Eva Riva\nVia Roma 4\n20121 Milano"),
        ("pt", "Envie para este endereço.\n\nObrigado.", "Eva Reis\nRua Nova 4\n1100-001 Lisboa"),
        ("nl", "Stuur het naar dit adres.\n\nBedankt.", "Eva Smit\nDijkweg 4\n3511 AB Utrecht"),
    ],
)
def test_an_address_that_is_announced_is_no_signature(code, request_, address):
    assert text_of(mail(f"{BODIES[code][0]} {request_}\n\n{address}")).endswith(folded(address))


@pytest.mark.parametrize(
    ("code", "prefix"),
    [("de", "WG: AW:"), ("es", "RV:"), ("it", "R: I:"), ("pt", "ENC: RES:"), ("nl", "Doorst:")],
)
def test_a_subject_loses_only_the_prefixes_of_the_messages_languages(code, prefix):
    assert text_of(mail(BODIES[code][0], f"{prefix} Mill")) == f"Mill {BODIES[code][0]}"
    assert text_of(mail(BODY, f"{prefix} Mill")) == f"{prefix} Mill {BODY}"


@pytest.mark.parametrize(
    ("code", "mark"),
    [
        ("de", "[Ein Bild, das Text enthält. Automatisch generierte Beschreibung]"),
        ("es", "[Logotipo Descripción generada automáticamente]"),
        ("it", "[Immagine che contiene testo]"),
        ("pt", "[Imagem removida pelo remetente.]"),
        ("nl", "[Afbeelding met tekst]"),
    ],
)
def test_a_programs_description_of_a_picture_is_left_out(code, mark):
    assert text_of(mail(f"{BODIES[code][0]} {mark} [sic]")) == f"Mill {BODIES[code][0]} [sic]"
