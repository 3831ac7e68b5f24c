"""Each language's e-mail words, as patterns in lower case. Line breaks in them mean nothing."""

import re
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class MailWords:
    reply_prefix: str
    """Before a subject."""
    sender_label: str
    subject_label: str
    other_label: str
    """Of the headers that a reply or a forward quotes."""
    quote_rule: str
    """The line above those headers."""
    quote_opening: str
    quote_closing: str
    """The two ends of "On Monday, Ada wrote:"."""
    weekday: str
    greeting: str
    sign_off: str
    postscript: str
    in_a_signature: str
    """Words of a job title, a company's name or an address."""
    sentence_word: str
    """Words that a sentence has, and a signature's line does not."""
    stock_sentence: str
    """Whole sentences that a program or a custom adds."""
    notice_stem: str
    """Plain strings, which are quick to look for. A legal notice has at least one."""
    this_message: str
    notice_sign: str
    """The formulas of a legal notice. It has several."""
    notice_word: str
    """With those formulas, these tell its sentences from any others in the paragraph."""
    picture_text: str
    """How a program's description of a picture begins."""
    points_to_html: str
    """In a plain version that only says where to find the real one."""


ENGLISH = MailWords(
    reply_prefix="re|fwd?|aw",
    sender_label="from",
    subject_label="subject",
    other_label="sent|date|to|cc|bcc|reply-to|importance|attachments|organi[sz]ation",
    quote_rule="original (?:message|appointment)|(?:begin )?forwarded message",
    quote_opening="on",
    quote_closing="wrote",
    weekday="(?:mon|tues|wednes|thurs|fri|satur|sun)day",
    greeting="""(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))
        (?: all| team| everyone| both| there| colleagues| folks| sir or madam)?""",
    sign_off="""(?:(?:with|thanks and|thanks &) )?(?:(?:very )?best |kind(?:est)? |warm(?:est)? )?
        (?:regards|wishes)|(?:yours )?(?:sincerely|faithfully|truly)(?: yours)?|yours|respectfully|
        (?:all the )?best|(?:many |with )?thanks(?: again| in advance| a lot)?|cheers|warmly|
        thank you(?: very much| in advance)?|take care|talk soon|rgds|br|thx""",
    postscript=r"p\.? ?(?:p\.? ?)?s|n\.?b|btw|fyi|also|note|update|edit",
    in_a_signature="""manager|director|officer|head of|lead|engineer|assistant|coordinator|analyst|
        consultant|president|founder|professor|secretary|specialist|administrator|ceo|cto|cfo|
        department|university|ltd|limited|inc|llc|llp|plc|gmbh|street|road|avenue|suite|
        tel|phone|mobile|fax|linkedin|she/her|he/him|they/them""",
    sentence_word="""i|we|you|it|is|are|was|were|has|have|will|must|should|can|please|not|needs?|
        call|ask|send|see|bring|check|(?<!of )the|this|with|about""",
    stock_sentence="""sent (?:from|via|with) (?:my |the )?(?:iphone|ipad|android|samsung|galaxy|
        blackberry|mobile|phone|smartphone|outlook|mail for|yahoo|gmail|proton)(?: [\\w.-]+){0,4}|
        get outlook for \\w+|please (?:consider|think of) the environment before printing.*|
        \\S+ mailing list|this e-?mail has been (?:scanned|checked) (?:for viruses|by).*|
        any (?:views|opinions)(?: or \\w+)? (?:expressed|presented) .*those of the .*|
        (?:caution|warning|external(?: e-?mail)?)\\W+this (?:e-?mail|message) (?:originated|came|
        was sent|is) from (?:outside|an external).*|do not click .* unless you recogni.*|
        you(?: are|'re)? receiv(?:ed|ing) this (?:e-?mail|message|newsletter) because
        .*(?:subscri|signed up|opted|registered|mentioned|assigned).*|
        to unsubscribe(?: from this|,| click| send).*|unsubscribe|
        view (?:this e-?mail )?in (?:your |a )?browser""",
    notice_stem="confiden|recipient|registered",
    this_message="""th(?:is|e present) (?:electronic )?(?:e-?mail|message|communication|
        transmission)|registered office""",
    notice_sign="""confidential|privileged|(?:intended|named) (?:recipient|addressee)|in error|
        by mistake|(?:intended|meant) (?:solely|only|exclusively|for the)|sole use|prohibited|
        (?:notify|tell|contact|inform|advise) (?:the sender|us immediately)|unauthori[sz]ed|
        (?:delete|destroy) (?:it|this|the|all)|liability|viruses|disclos|registered (?:in|office)|
        company (?:number|no)""",
    notice_word="""e-?mail|message|attachment|recipient|addressee|sender|views|opinions|copy|
        distribut|disclaimer|notice|cooperation|unlawful""",
    picture_text="image: |a picture containing|[^]]{0,200}(?:automatically generated|ai-generated)",
    points_to_html="""html|in (?:your|a) (?:web )?browser|(?:view|read).{0,30}online|web version|
        plain.text|e?-?mail (?:client|program|reader)""",
)

FRENCH = MailWords(
    reply_prefix="tr|rép|réf",
    sender_label="de|expéditeur",
    subject_label="objet|sujet",
    other_label="envoyé(?: le)?|à|pour|copie à|cci|répondre à|pièces jointes",
    quote_rule="""(?:message|mail|courriel) (?:d['’]origine|original|transféré)|
        début du message (?:réexpédié|transféré)""",
    quote_opening="le",
    quote_closing="a écrit",
    weekday="(?:lun|mar|mercre|jeu|vendre|same)di|dimanche",
    greeting="""(?:bonjour|bonsoir|salut|ch[eè]re?s?|madame|monsieur|mesdames)
        (?: à tou(?:te)?s(?: et à tou(?:te)?s)?| collègues?)?""",
    sign_off="""(?:bien |très )?(?:cordialement|sincèrement|amicalement|respectueusement)|cdlt|cdt|
        bien à (?:vous|toi)|(?:sincères |meilleures |cordiales )?salutations(?: distinguées)?|
        merci(?: beaucoup| encore| d['’]avance| par avance)?|amitiés|à bientôt|
        (?:bonne|belle) (?:journée|soirée|réception|fin de journée)""",
    postscript="au fait|remarque",
    in_a_signature="""responsable|direct(?:eur|rice|ion)|chargée? d\\w*|chef(?:fe)?|ingénieure?|
        assistante|gérante?|présidente?|secrétaire|conseill(?:er|ère)|service|université|mairie|
        sarl|sas|rue|boulevard|cedex|tél|portable""",
    sentence_word="""je|nous|vous|il|elle|on|est|sont|ont|sera|faut|doit|pas|merci|avec|^l[ea]s?|^une?|\\w{3,}ez""",
    stock_sentence="""envoyé (?:de|depuis|à partir de) (?:mon |l['’]application )?(?:iphone|ipad|
        android|smartphone|mobile|téléphone|appareil|outlook|courrier|yahoo)(?: [\\w.-]+){0,4}|
        (?:obtenir|télécharge[rz]) outlook pour \\w+|
        (?:(?:dans (?:l['’]|cette )attente|en vous remerciant)[^,]{0,35}, )?
        (?:je vous prie d|nous vous prions d|veuillez )(?:['’]|e )?(?:agréer|croire|recevoir)
        (?:,[^,]{1,30}){0,2},? (?:à |en )?(?:l['’]\\w+ de )?(?:mes|nos|ma|notre) (?:\\w+ ){0,2}
        (?:salutations|sentiments|considération)(?: \\w+){0,3}|
        (?:pensez à l['’]environnement.{1,12}|merci de n['’]|n['’])imprime[rz](?: ce.*)?|
        attention\\W+ce (?:message|courriel|mail) provient d.*ext[eé]r.*|
        ne cliquez (?:pas )?sur (?:les|aucun) liens? .*expéditeur.*|
        vous recevez ce(?:t e-?mail| message| courriel),? (?:car|parce).*(?:inscri|abonn).*|
        pour vous dés(?:abonner|inscrire).*|se dés(?:abonner|inscrire)""",
    notice_stem="destinataire",
    this_message="(?:ce|cet|le présent) (?:message|courriel|e-?mail|mail|courrier)",
    notice_sign="""confidenti[ea]l|destinataire|par erreur|exclusi[fv]|interdite|non autorisée|
        (?:avertir|informer|prévenir|signaler à) (?:immédiatement )?l['’]expéditeur|détruire|
        responsabilité|intégrité|secret professionnel""",
    notice_word="courriel|pièces? jointes?|expéditeur|diffusion|altér|avertissement",
    picture_text="image : |une image contenant",
    points_to_html="""(?:votre|un) navigateur|(?:voir|lire|consulte).{0,30}en ligne|
        version (?:web|en ligne)|(?:logiciel|client) de messagerie""",
)

LANGUAGES = (ENGLISH, FRENCH)


def any_language(kind: str) -> str:
    """One kind of words, pooled over the languages, since a thread may mix them."""
    return re.sub(r"\n *", "", "|".join(getattr(words, kind) for words in LANGUAGES))
