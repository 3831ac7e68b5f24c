"""Papers and theses in German, Spanish, Italian, Portuguese and Dutch, as DOCX and as PDF."""

from typing import NamedTuple

import pytest

from tests.documents.office_files import docx, run
from tests.documents.test_pdf import Sheet, blocks
from tests.documents.text_files import read


class Paper(NamedTuple):
    title: str
    credits: list[str]
    labels: list[str]
    """Of the abstract, the keywords, the introduction, the thanks and the references."""
    keywords: str
    abstract: str
    body: str
    thanks: str
    works: list[str]
    appendix: list[str]
    cover: list[str]
    lookalikes: list[list[str]]
    """Sections of the writer's own, under the headings of back matter."""


PAPERS = {
    "de": Paper(
        "Schilfbeete und die Wasserqualität der Kanäle",
        ["Ada Roth, Udo von Arx und Eva Fenn", "Institut für Hydrologie, Universität Moorstadt"],
        ["Zusammenfassung", "Schlüsselwörter", "1 Einleitung", "Danksagung", "Literatur"],
        "Schilfbeet, Schwermetalle",
        "Die Studie untersucht die Wirkung der Schilfbeete auf die Wasserqualität der Kanäle im"
        " Norden des Landes. Die Belastung des Wassers mit Blei und Zink ist nach dem Bau der"
        " Anlagen im Mittel um die Hälfte gesunken.",
        # Fewer than half of its words are in lower case.
        "Grundlage der Untersuchung sind Messungen des Instituts für Hydrologie an Wehren,"
        " Schleusen und Mühlen. Ziel der Arbeit ist ein Vergleich von Kosten, Nutzen und Risiken"
        " der Verfahren für Städte, Gemeinden und Verbände.",
        "Wir danken der Fenn-Stiftung für die großzügige Unterstützung.",
        [
            "Marsch, Tom/Fenn, Ada (Hrsg.) (2004): Pflanzen reinigen das Wasser. Köln: Moorverlag.",
            "Reiher, Anna: Blei im Schlamm der alten Kanäle. In: Wasserbau 12 (1999), S. 1-8.",
            "Otter, B. & Wühl, C. (2011). Wehre und Forellen (2. Aufl.). Moorverlag.",
        ],
        ["Anhang A", "Tabelle 1: Messwerte der Jahre 2019, 2020 und 2021"],
        [
            "Dissertation zur Erlangung des Doktorgrades der Fakultät für Biologie",
            "vorgelegt von Ada Roth",
            "Erstgutachterin: Prof. Dr. Eva Fenn",
            "Tag der mündlichen Prüfung: 5. März 2024",
        ],
        [
            ["Finanzierung", "Die Gemeinde trägt die Kosten der Anlage, das Land fördert den Bau."],
            ["Finanzierung", "Die Anlage ist seit dem Frühjahr bezahlt."],
            ["Förderung", "Die Pumpe hebt das Wasser dank eines neuen Laufrads um zwei Meter."],
            ["Literatur", "Die Romane der Jahre 1890, 1905 und 1912 zeigen Mühlen, Wehre, Kanäle."],
            ["Quellen", "Im Tal entspringen seit 1998 drei Bäche: Aue, Ems und Lahn."],
            ["Referenzen", "Stadtwerke Köln (2019): Neubau Pumpwerk", "Hafen Kiel (2021): Wehr"],
        ],
    ),
    "es": Paper(
        "Los carrizales y la calidad del agua de los canales",
        ["Ada Ruiz de la Torre y Eva Sanz", "Departamento de Hidrología, Universidad de Marjal"],
        ["Resumen", "Palabras clave", "1 Introducción", "Agradecimientos", "Bibliografía"],
        "carrizal, metales pesados",
        "Este trabajo estudia el efecto de los carrizales en la calidad del agua de los canales"
        " del norte. La carga de plomo y de zinc se redujo a la mitad con su plantación, pero el"
        " efecto fue menor en el invierno.",
        "Las muestras se tomaron en los azudes y en las esclusas por la mañana, y se llevaron al"
        " laboratorio para su análisis. El objetivo es comparar los costes con los de una"
        " depuradora como las que ya funcionan.",
        "Este estudio ha sido financiado por la Fundación Marjal.",
        [
            "GARCÍA DE LA TORRE, Ana María (2004): Las plantas que limpian el agua. Madrid: Junco.",
            "Garza López, A. y Nutria, B. (1999). El plomo en el lodo. Revista del Agua, 12, 1-8.",
            "Ministerio del Agua (2011). Guía de azudes. Recuperado de https://example.org/azudes",
        ],
        ["Anexo 1", "Tabla 1. Medidas de 2019, 2020 y 2021"],
        [
            "Tesis doctoral",
            "Memoria presentada por Ada Ruiz para optar al grado de doctora",
            "Directora: Eva Sanz",
            "Facultad de Biología, Universidad de Marjal",
        ],
        [
            ["Financiación", "La obra se paga con una tasa, gracias a un acuerdo con los vecinos."],
            ["Conclusiones", "El acceso al agua es la base de todos los derechos humanos."],
            ["Fuentes", "En el valle brotan tres manantiales desde el terremoto de 1998."],
            ["Referencias", "Puerto de Vigo, nueva estación de bombeo, 2019"],
        ],
    ),
    "it": Paper(
        "I canneti e la qualità delle acque dei canali",
        ["Ada Neri, Ugo De Luca e Eva Riva", "Dipartimento di Idrologia, Università di Palude"],
        ["Riassunto", "Parole chiave", "1 Introduzione", "Ringraziamenti", "Bibliografia"],
        "canneto, metalli pesanti",
        "Questo lavoro studia gli effetti che i canneti hanno sulla qualità delle acque dei canali"
        " del nord. Il carico di piombo e di zinco si è ridotto della metà, ma non nei mesi più"
        " freddi.",
        "I campioni sono stati raccolti alla chiusa nel corso della mattina e portati in"
        " laboratorio per le analisi. Lo scopo è il confronto dei costi con quelli degli impianti"
        " che sono già in funzione.",
        "Gli autori ringraziano la Fondazione Palude per il sostegno.",
        [
            "Giunco T., Riva A. (2004), Le piante che depurano le acque, Bologna, Canna Editore.",
            "A. Airone, Il piombo nei fanghi, in «Rivista delle acque», 12, 1999, pp. 1-8.",
            "Lontra, B. e Talpa, C. (2011). Chiuse e trote. Milano: Edizioni del Fosso.",
        ],
        ["Appendice A", "Tabella 1. Misure del 2019, 2020 e 2021"],
        [
            "Corso di laurea magistrale in Biologia",
            "Relatore: Prof. Ugo De Luca",
            "Candidata: Ada Neri",
            "Anno accademico 2023/2024",
        ],
        [
            ["Finanziamento", "L’opera si paga con una tassa, grazie a un accordo con i vicini."],
            ["Conclusioni", "L’accesso all’acqua è la base di tutti i diritti umani."],
            ["Fonti", "Nella valle sgorgano tre sorgenti dopo il terremoto del 1998."],
        ],
    ),
    "pt": Paper(
        "Os caniçais e a qualidade da água dos canais",
        ["Ada dos Santos Lima e Eva Reis", "Universidade Federal do Brejo"],
        ["RESUMO", "Palavras-chave", "1 INTRODUÇÃO", "AGRADECIMENTOS", "REFERÊNCIAS"],
        "caniçal; metais pesados",
        "Este trabalho estuda o efeito dos caniçais na qualidade da água dos canais do norte. A"
        " carga de chumbo e de zinco foi reduzida em mais da metade com o seu plantio, mas não"
        " durante o inverno.",
        "As amostras foram colhidas pela manhã em um açude e em uma eclusa, e são levadas ao"
        " laboratório para análise. O objetivo é comparar os custos com os das estações que já"
        " estão em funcionamento.",
        "À Fundação do Brejo, pela concessão da bolsa.",
        [
            "JUNCO FILHO, Ana Maria da. As plantas que limpam a água. São Paulo: Taboa, 2004.",
            "GARÇA, A.; LONTRA, B. O chumbo no lodo. Revista da Água, v. 12, n. 1, p. 1-8, 1999.",
            "BRASIL. Lei das águas e dos açudes que servem os moinhos. Brasília, 2011.",
        ],
        ["Apêndice A", "Quadro 1 - Medidas de 2019, 2020 e 2021"],
        [
            "Dissertação apresentada ao Programa de Pós-Graduação em Biologia da Universidade"
            " Federal do Brejo, como requisito parcial para a obtenção do título de mestre.",
            "Orientadora: Profa. Dra. Eva Reis",
            "Banca examinadora",
        ],
        [
            ["Financiamento", "A obra é paga com uma taxa que os vizinhos aprovaram em março."],
            ["Conclusão", "O acesso à água é a base de todos os direitos humanos."],
            ["Fontes", "No vale brotam três nascentes desde o terremoto de 1998."],
        ],
    ),
    "nl": Paper(
        "Rietvelden en de waterkwaliteit van kanalen",
        ["Ada van der Meer en Eva de Wit", "Afdeling Hydrologie, Universiteit van Veenstad"],
        ["Samenvatting", "Trefwoorden", "1 Inleiding", "Dankwoord", "Literatuur"],
        "rietveld, zware metalen",
        "Dit artikel gaat over het effect van rietvelden op de waterkwaliteit van de kanalen in het"
        " noorden. De belasting met lood en zink is na de aanleg met de helft gedaald, maar niet"
        " in de winter.",
        "De monsters zijn bij de stuw en bij een sluis genomen en voor analyse naar het"
        " laboratorium gebracht. Het doel is een vergelijking van de kosten met die van de"
        " zuiveringen die al in bedrijf zijn.",
        "Wij danken de Veenstichting voor haar steun.",
        [
            "Berg, T. van den, & Wit, A. de (2004). Planten die het water zuiveren. Utrecht: Lis.",
            "A. de Reiger, ‘Lood in het slib van de oude kanalen’, Waterblad 12 (1999) 1-8.",
            "Otter, B. en C. Mol (2011). Stuwen en forellen. Uitgeverij De Sloot.",
        ],
        ["Bijlage 1", "Tabel 1. Metingen van 2019, 2020 en 2021"],
        [
            "Proefschrift",
            "ter verkrijging van de graad van doctor aan de Universiteit van Veenstad, op gezag van"
            " de rector magnificus, in het openbaar te verdedigen op dinsdag 5 maart 2024",
            "door Ada van der Meer",
            "Promotor: prof. dr. Eva de Wit",
        ],
        [
            ["Financiering", "Het werk wordt dankzij een akkoord met de buren per jaar betaald."],
            ["Bronnen", "In het dal ontspringen drie beken sinds de aardbeving van 1998."],
            ["Referenties", "Haven van Urk, nieuw gemaal, 2019"],
        ],
    ),
}
every_paper = pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)


def from_docx(paragraphs):
    file = docx("".join(f"<w:p>{run(each.replace('&', '&amp;'))}</w:p>" for each in paragraphs))
    return read(file, "a.docx").split("\n\n")


def from_pdf(paragraphs):
    sheet = Sheet()
    sheet.write(paragraphs[0], 16)
    for paragraph in paragraphs[1:]:
        if sheet.y < 100:
            sheet.turn()
        sheet.write(paragraph)
        sheet.y -= 8
    return blocks(sheet)


every_reader = pytest.mark.parametrize("reader", [from_docx, from_pdf])


def front(paper):
    abstract, keywords, introduction, *_ = paper.labels
    above = [paper.title, *paper.credits, abstract, paper.abstract]
    return [*above, f"{keywords}: {paper.keywords}", introduction, paper.body]


@every_reader
@every_paper
def test_a_paper_gives_its_title_keywords_abstract_body_and_appendix(paper, reader):
    *_, introduction, thanks, references = paper.labels
    found = reader([*front(paper), thanks, paper.thanks, references, *paper.works, *paper.appendix])
    assert set(found[1:3]) == {paper.abstract, paper.keywords}
    assert [found[0], *found[3:]] == [paper.title, introduction, paper.body, *paper.appendix]


@every_reader
@every_paper
def test_a_section_that_shares_only_its_heading_with_back_matter_stays(paper, reader):
    for section in paper.lookalikes:
        assert reader([*front(paper), *section])[-len(section) :] == section


@every_reader
@every_paper
def test_the_text_after_a_reference_list_stays(paper, reader):
    found = reader([*front(paper), paper.labels[-1], *paper.works, paper.body + " (2019: 4)"])
    assert found[-2:] == [paper.body, paper.body + " (2019: 4)"]


@every_reader
@every_paper
def test_a_thesis_loses_the_credits_on_its_cover(paper, reader):
    text = [paper.abstract, paper.body] * 9
    assert reader([paper.title, *paper.cover, *text]) == [paper.title, *text]


@every_reader
@pytest.mark.parametrize(
    "own",
    [
        "Eine Fallstudie",
        "Kosten und Nutzen",
        "Die Kosten der Anlage trägt das Institut für Wasser.",
    ],
)
def test_german_nouns_above_the_abstract_are_not_taken_for_names(reader, own):
    title, *rest = front(PAPERS["de"])
    assert own in reader([title, own, *rest])


def test_a_german_noun_that_opens_a_line_of_a_pdf_is_no_label():
    paper, sheet = PAPERS["de"], Sheet()
    lines = [
        "Die Wirkung der Schilfbeete ist seit Jahren auch ein Thema in der",
        "Literatur. Dort wird sie mit dem Abbau von Blei und Zink erklärt.",
    ]
    sheet.write(paper.body)
    sheet.write(" ".join(lines), width=max(map(len, lines)))
    assert blocks(sheet) == [paper.body, " ".join(lines)]
