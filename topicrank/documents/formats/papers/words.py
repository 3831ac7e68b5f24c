"""Each language's words for the parts of a publication that are about the publication.

All are regular expressions, in lower case. A space in one is a space, and a line break with the
indent after it is nothing.
"""

import re
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Words:
    # Labels, which stand over a part or run into it.
    abstract: str
    keywords: str
    classes: str
    """Subject codes, and how to cite."""
    references: str
    statement: str
    """Acknowledgements, funding, the authors' lives and so on."""
    contents: str
    caption: str
    """What is followed by a figure's or a table's number."""
    division: str
    """What is followed by a chapter's number or an appendix's letter."""

    # Wordings, which may be anywhere in a block.
    statement_wording: str
    """What a statement says, and a section that only shares its heading does not."""
    imprint: str
    """What only a licence or a note on the authors says."""
    imprint_hint: str
    """What they often say, but so may any text."""
    cover: str
    """What a cover says about the kind of document, and whom it is by and for."""
    organisation: str
    venue: str
    stamp: str
    """What a scanner or an archive prints on a page."""
    name_particle: str
    """The small words in a list of people."""


ENGLISH = Words(
    abstract="a ?b ?s ?t ?r ?a ?c ?t",  # Some journals space the letters out.
    keywords="(?:additional |author )?k ?e ?y[ -]?w ?o ?r ?d ?s?(?: and phrases)?|index terms",
    classes=r"""categories and subject descriptors|general terms|ccs concepts|acm reference format
        |jel(?: classifications?| codes?)?|pacs(?: numbers?)?|(?:\w+ ){1,2}subject classifications?
        |article history|citation(?=:)|(?:how )?to cite this \w+""",
    references=r"""(?:notes and |list of )?references(?: and notes| cited)?|reference list
        |bibliography|(?:literature|works) cited|(?:citations|sources|further reading)\Z""",
    statement=r"""acknowledge?ments?(?: and \w+)?|funding(?: sources?| statement| information)?
        |grant information|disclosures?(?: statement)?
        |(?:declarations? of )?(?:competing|conflicts? of) (?:financial )?interests?(?: statement)?
        |(?:credit |description of )?author(?:s|ship)?['’´]?s?[ ]
        (?:contributions?|details|information|affiliations?|roles)(?: statement)?
        |contributors|about the authors?|authors?\Z|(?:authors? )?biographies
        |(?:data|code) availability(?: statement)?|availability of data and materials?
        |publisher['’]s note|declarations?|ethics (?:approval|statement)|patient consent
        |provenance and peer review""",
    contents=r"(?:table of )?contents|list of (?:figures|tables|illustrations)|index",
    caption=r"fig(?:ure|\.)?|table|plate|map|chart|photo(?:graph)?|exhibit|illustration|diagram",
    division="appendix|annex|chapter|section|part|schedule",
    statement_wording=r"""thank|grateful|gratitude|indebted|acknowledge|the authors?\b|all authors
        |helped me|my (?:supervisor|advis[eo]r|family|parents)
        |manuscript|(?:work|research|study|project|paper|report|thesis|article)[ ]
        (?:\w+ ){0,4}(?:supported|funded|financed|sponsored|approved|written|produced|prepared)
        |(?:supported|funded) (?:in part )?by|grants? (?:no\b|number|agreement|\w*\d)|funders
        |(?:funding|support) (?:for (?:this|the)|was (?:provided|received))
        |no (?:\w+ ){0,3}(?:competing|conflicts?|funding|grant)|(?:i|we) (?:hereby )?declare
        |none\b(?! of)|not (?:applicable|commissioned|required\.)|obtained\.|informed consent
        |ethics committee|(?:up)?on (?:reasonable )?request|available (?:at|from|in the)
        |remains neutral|conceived|conceptuali[sz]ation|designed the (?:study|research|experiment)
        |wrote the (?:paper|first)|contributed (?:equally|to the (?:design|writing))""",
    imprint=r"""all rights reserved|open[ -]access (?:article|archive)|freely available online
        |permission to (?:make|copy)|without fee|journal homepage|cite this
        |(?:distributed|licen[sc]ed) under (?:the terms|a creative|the creative)
        |correspond(?:ing author|ence ?(?::|to|should))|(?:academic|handling|associate) editor
        |contributed equally|equal contribution|authors? (?:is|are) with
        |(?:is|are) with the (?:department|school)|no part of this \w+ may|submit your manuscript
        |this is (?:the|an?) (?:[\w'’-]+ ){0,3}(?:version|manuscript) (?:of|accepted)
        |(?:refer to|consult|cite) the (?:published|publisher['’]s) version|^general rights$
        |citation for (?:the )?published version|^take.?down policy|document breaches copyright
        |(?:copyright|rights) .{0,80}retained by the authors?|author profiles for this
        |this page was uploaded by|your use of .{0,40} indicates your acceptance
        |necessarily (?:represent|reflect) (?:the views|those|the (?:official|position))
        |this (?:work|research|study|project) (?:was|is|has been) (?:\w+ ){0,3}
        (?:supported|funded|while)|received (?:the|his|her|a) .{0,30}(?:degree|ph\.?d)""",
    imprint_hint=r"""copyright (?:\W|c\b|\d|held|is held|by)|creative ?commons|cc[ -]by|doi\b|arxiv:
        |is[bs]n\b|downloaded from|proceedings of|published by|printed in|hal id
        |(?:received|accepted|revised|published|submitted|available online)\b
        .{0,25}\b(?:19|20)\d\d""",
    cover=r"""partial fulfil|(?:thesis|dissertation) (?:is )?(?:submitted|presented)|for the degree
        |(?:doctor|master|bachelor) of (?:phil|sci|arts|eng|laws|bus|edu|med)
        |(?:ph\.?d\.?|doctoral|master['’]?s) (?:thesis|dissertation)$
        |(?:supervisor|advis[eo]r|examiner|author|committee(?: members)?)s?(?: ?:|\))
        |^(?:supervisor|advis[eo]r|examiner)s?$
        |^(?:(?:a )?report )?(?:prepared|written|edited|compiled|commissioned|presented|submitted
        |supervised|approved) (?:by|for|to)\b|^(?:front|back) cover$
        |^(?:technical report|research report|(?:working|white|discussion) paper)\b(?! [a-z]{3})""",
    organisation=r"""university|institute|department|laborator(?:y|ies)|school|college|faculty
        |hospital|cent(?:er|re)|ministry|agency|office|council|board|commission|foundation|society
        |association|organi[sz]ation|corporation|press|publishing|publishers|consulting|group
        |journal|inc|ltd|llc|llp|plc""",
    venue=r"journal|transactions|conference|workshop|vol(?:\.|ume) ?\d",
    stamp="scanned|digiti[sz]ed|downloaded|received|copy|confidential|page",
    name_particle="and|by|van|von|der|den",
)

FRENCH = Words(
    abstract="r[ée]sum[ée]",
    keywords="mots[ -]cl[ée]f?s?",
    classes=r"pour citer cet?(?:te)? \w+",
    references=r"(?:notes et )?r[ée]f[ée]rences(?: bibliographiques)?|bibliographie",
    statement=r"""remerciements?|financements?
        |(?:conflits?|d[ée]claration|liens) d['’]int[ée]r[êe]ts?
        |[àa] propos de(?:s | l['’])auteure?s?""",
    contents="""table des (?:mati[èe]res|figures|illustrations)|liste des (?:figures|tableaux)
        |sommaire""",
    caption="figure|tableau|planche|carte|graphique|sch[ée]ma",
    division="annexe|chapitre|partie",
    statement_wording=r"""remerci|merci\b|reconnaissan|gratitude|les auteure?s|l['’]auteur|aucun
        |(?:travail|travaux|étude|recherche|projet) (?:\w+ ){0,4}(?:financé|soutenu|bénéficié)""",
    imprint="tous droits|archive ouverte|citer cet|auteur correspondant|dépôt légal",
    imprint_hint=r"actes d[eu]|(?:reçu|accepté)\b.{0,25}\b(?:19|20)\d\d",
    cover=r"""^(?:\w+ )?(?:présentée?|rédigée?|réalisée?|dirigée?|encadrée?|préparée?) par
        |soutenue? (?:le \d|publiquement)|obten(?:tion du|ir le) (?:diplôme|grade|titre)
        |^(?:thèse de )?doctorat|^docteur (?:de|en)|sous la direction|commission d['’]examen
        |direct(?:eur|rice) de (?:thèse|mémoire)|(?:rapporteur|jury)s?(?: ?:|\))|^jury$
        |devant le jury|^après avis|numéro d['’]ordre|^école doctorale
        |^mémoire de (?:master|fin)""",
    organisation=r"""université|institut|département|laboratoire|faculté|[ée]cole|hôpital|cnrs
        |ministère|agence|conseil|fondation|société|[ée]ditions|presses|revue""",
    venue="revue",
    stamp="numérisé|téléchargé|reçu|copie|confidentiel",
    name_particle="et|par|de|du|la|le",
)


def any_of(kind: str) -> str:
    """One pattern for a field of `Words` in every language. It ignores case."""
    return f"(?i:{_joined(kind)})"


def wording(kind: str) -> re.Pattern[str]:
    """The same, to search a text that is in lower case, which is several times as fast."""
    return re.compile(rf"(?m)\b(?:{_joined(kind)})")


def _joined(kind: str) -> str:
    return "|".join(re.sub(r"\n *", "", getattr(words, kind)) for words in (ENGLISH, FRENCH))
