"""What English documents say around their own text."""

from topicrank.languages.wording import (
    MailWords,
    PageWords,
    PaperWords,
    ProgramWords,
    SpeechWords,
    Wording,
)

_MAIL = MailWords(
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
        thank you(?: very much| in advance)?|take care|talk soon|rgds|br|thx|
        speak soon|see you soon|best of luck|(?:with )?gratitude|cordially|kindly|thanks so much""",
    thanks="(?:many )?thank|thx|cheers",
    farewell="""(?:(?:many )?thanks|thank you)(?: again| in advance| very much| so much)?
        (?: for your (?:help|time|attention|support|understanding|patience|consideration|
        assistance|cooperation))?|(?:i |we |i am |we are )?look(?:ing)? forward to[ ]
        (?:hearing (?:back )?from you|your (?:reply|response|answer))(?: soon)?|
        have an? (?:good|nice|great|lovely|wonderful) (?:day|evening|week|weekend)|
        (?:please )?(?:let (?:me|us) know|(?:do not|don['’]t) hesitate to contact (?:me|us))[ ]
        if you (?:have|need) any(?:thing else|(?: further| other)? (?:questions|information))|
        (?:i )?hope (?:this|that) helps""",
    announcement="(?:this|following|new|delivery) address|below|as follows|the following|details",
    name_link="and|van|von|der",
    postscript=r"p\.? ?(?:p\.? ?)?s|n\.?b|btw|fyi|also|note|update|edit",
    in_a_signature="""manager|director|officer|head of|lead|engineer|assistant|coordinator|analyst|
        consultant|president|founder|professor|secretary|specialist|administrator|ceo|cto|cfo|
        department|university|ltd|limited|inc|llc|llp|plc|gmbh|street|road|avenue|suite|
        tel|phone|mobile|fax|linkedin|she/her|he/him|they/them|supervisor|advis[eo]r|executive|
        accountant|solicitor|lecturer|teacher|headteacher|technician|treasurer|school|academy""",
    contact_label="""tel|phone|mob|cell|fax|direct|ddi|ext|office|main|desk|switchboard|
        work|e-?mail|mail|web|address|post|hours|pronouns|skype|teams|twitter|linkedin|facebook|
        instagram|whatsapp|follow""",
    sentence_word="""i|we|you|it|is|are|was|were|has|have|will|must|should|can|please|not|needs?|
        call|ask|send|see|bring|check|(?<!of )the|this|with|about""",
    stock_sentence="""sent (?:from|via|with) (?:my |the )?(?:iphone|ipad|android|samsung|galaxy|
        blackberry|mobile|phone|smartphone|outlook|mail for|yahoo|gmail|proton)(?: [\\w.-]+){0,4}|
        get outlook for \\w+|please (?:consider|think of) the environment before printing.*|
        \\S+ mailing list|this (?:e-?mail|message)(?: and [\\w ]{0,12}attachments)?[ ]
        (?:has been|have been|was) (?:scanned|checked|swept)[ ]
        (?:for (?:\\w+ ){0,4}(?:virus|malware)|by).*|
        (?:\\w+ )?(?:views|opinions)[\\w ]{0,30} in this (?:e-?mail|message)[ ]
        .*(?:those|views) of .*|
        any (?:views|opinions)(?: or \\w+)? (?:expressed|presented) .*those of the .*|
        no virus(?:es)? (?:was |were )?found in this .*|virus-free\\W+www\\S+|
        (?:caution|warning|external(?: e-?mail)?)\\W+this (?:e-?mail|message) (?:originated|came|
        was sent|is) from (?:outside|an external).*|do not click .* unless you recogni.*|
        you(?: are|'re)? receiv(?:ed|ing) this (?:e-?mail|message|newsletter) because
        .*(?:subscri|signed up|opted|registered|mentioned|assigned).*|
        to unsubscribe(?: from this|,| click| send).*|unsubscribe|
        view (?:this e-?mail )?in (?:your |a )?browser""",
    small_print=r"""(?:company|charity|partnership|ltd|limited|llp|plc),? (?:is )?registered in
        |^registered (?:in [a-z]|office|address)|registered charity\b.{0,40}\d{5}
        |(?:company|charity|vat|registration|registered) (?:reg\w* )?(?:number|no)\W+\w*[\d ]{5}
        |is a trading name of|authori[sz]ed and regulated by|calls may be (?:recorded|monitored)
        |e-?mails? .{0,40}may be monitored|accepts? (?:no|any) (?:liability|responsibility) for any
        |(?:see|read|view) our privacy (?:policy|notice)|all rights reserved""",
    small_print_stem="""regist|company n|charity|vat |trading|regulated|may be|liability|
        responsibility|privacy|reserved""",
    personal="i|my|please|so|but|now|new|changed?",
    abbreviation="No",
    notice_stem="confiden|recipient|registered",
    this_message="""th(?:is|e present) (?:electronic )?(?:e-?mail|message|communication|
        transmission)|registered office""",
    notice_sign="""confidential|privileged|(?:intended|named) (?:recipient|addressee)|in error|
        by mistake|(?:intended|meant) (?:solely|only|exclusively|for the)|sole use|prohibited|
        (?:notify|tell|contact|inform|advise) (?:the sender|us immediately)|unauthori[sz]ed|
        (?:delete|destroy) (?:it|this|the|all)|liability|viruses|disclos|registered (?:in|office)|
        company (?:number|no)|your cooperation""",
    notice_word="""e-?mail|message|attachment|recipient|addressee|sender|views|opinions|copy|
        distribut|disclaimer|notice|cooperation|unlawful""",
    picture_text=r"""image: |(?:inline |embedded )?(?:image|picture|logo)(?: ?\d+)?(?=\])
        |inline image|image removed by|a picture containing
        |[^]]{0,200}(?:automatically generated|ai-generated)""",
    points_to_html="""html|in (?:your|a) (?:web )?browser|(?:view|read).{0,30}online|web version|
        plain.text|e?-?mail (?:client|program|reader)""",
)

_PAPER = PaperWords(
    abstract="a ?b ?s ?t ?r ?a ?c ?t",  # Some journals space the letters out.
    keywords="(?:additional |author )?k ?e ?y[ -]?w ?o ?r ?d ?s?(?: and phrases)?|index terms",
    classes=r"""categories and subject descriptors|general terms|ccs concepts|acm reference format
        |jel(?: classifications?| codes?)?|pacs(?: numbers?)?|(?:\w++ ){1,2}subject classifications?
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
    organisation_link="of|for|at",
    venue=r"journal|transactions|conference|workshop|vol(?:\.|ume) ?\d",
    publication=r"""press\b|publish|edition|eds?\.|et al\b|isbn|proceedings|report\b|thesis|standard
        |guid(?:e|ance)|manual|handbook|regulations|act \d|accessed|retrieved""",
    stamp="scanned|digiti[sz]ed|downloaded|received|copy|confidential|page",
    name_particle="and|by|van|von|der|den",
    conjunction="and",
    biography="is|was|has|received|holds|works",
    genre="(?:(?:original|research|review|short) ){1,2}(?:article|paper)",
    introduction="introduction",
    first_page="copyright|proceedings|received",
)

_PAGE = PageWords(
    label=r"""advert(?:isement)?|sponsored|(?:\d+ |no )?comments?|more|related|loading
        |(?:story|article) continues(?: \w+){0,3}|share(?: (?:this|on)(?: \w+)?)?
        |leave a (?:comment|reply)|table of contents""",
    by="by",
    conjunction="and",
    credit="photos?|image|picture|credits?|source",
    pointer="""(?:read|see) (?:more|also|next)|you (?:may|might) also like|(?:click|tap) here
        |related(?= ?:| (?:articles|news|posts|stories))|about the author""",
    appeal=r"""your inbox|our (?:\w+ ){0,2}newsletter|all rights reserved
        |(?:subscribe|sign up) (?:(?:to|for) our|now|here|today)|(?:follow|like) us on
        |follow .{1,40} on (?:twitter|facebook|instagram)""",
    consent=r"uses?\b|accept|consent|privacy|policy",
    switch_on="enable|disabled|require|turn|without|not available",
    feed_footer=r"""the post .{1,300} (?:appeared first|first appeared) on .{1,100}
        |(?:continue reading|read more)\W{0,4}""",
    alert="note|tip|hint|info|important|warning|caution|danger|attention",
)

_SPEECH = SpeechWords(
    conversation="i|my|me|let['’]s|yes|yeah|okay|ok|thanks|thank you|hello|hi",
    reply=r"we|our|you|your|no|oh|right|sure|exactly|well|(?:it|that|there)['’]s|\w+n['’]t",
    not_a_speaker="""notes?|nb|ps|warning|caution|important|tips?|hint|examples?|update|summary
        |conclusion|decision|actions?|action items?|agenda|topic|subject|title|date|results?
        |problem|issue|cause|solution|pros|cons|source|from|to|proof|related|lunch|break
        |(?:step|part|day|rule|session|figure|table)(?: .+)?""",
    field="""\\w{3,}(?:tion|ment|ness|ity|ance|ence)s?|name|time|date|size|type|
        steps?|status|cost|price|product|item|model|plan|goals?|risks?|
        impact|notes?|points?|method|ingredients|details?|reason|answer|
        question|response|reply|outcome|feedback|review|input|output|before|
        after|expected|actual|use|case|owner|level|summary|findings?""",
    person="""interviewer|interviewee|moderator|facilitator|host|co-host|guest|
        speaker|panell?ist|presenter|participant|respondent|narrator|announcer|
        anchor|reporter|journalist|caller|operator|chair(?:man|woman|person)?|
        audience|witness|judge|counsel|customer|agent|doctor|patient|
        therapist|teacher|student|researcher|mr|mrs|ms|miss|dr|
        prof(?:essor)?|sir|senator|councill?or|mayor|minister|president""",
    given_name="""aaron|adam|ahmed|aisha|alan|alex|ali|alice|amanda|amy|ana|andrea|
        andrew|andy|angela|anna?|anthony|barbara|ben|beth|bob|brian|carlos|
        carol|catherine|charles|chris|christopher|dan|daniel|dave|david|
        deborah|diana|ed|edward|elena|elizabeth|emily|emma|eric|fatima|
        fiona|gary|george|greg|hannah|harry|helen|henry|ian|jack|james|
        jane|janet|jason|jeff|jennifer|jenny|jessica|jim|joe|john|jonathan|
        jos[eé]|joseph|josh|juan|karen|kate|katie|ken|kevin|kim|laura|
        lauren|linda|lisa|liz|lucy|luis|margaret|maria|martin|mary|matt|
        matthew|megan|michael|michelle|mike|mohamm[ae]d|nancy|natalie|nick|
        olivia|omar|patricia|patrick|paul|peter|phil|priya|rachel|raj|
        rebecca|richard|rob|robert|ryan|sam|sarah?|scott|sean|simon|sophie|
        stephen|steven?|susan|thomas|tim|tom|tony|wei|william""",
    in_a_name="the|of|van|von|der|den|bin|al|de|du|des|le|la",
    sound="""laugh(?:s|ter|ing)|chuckl(?:es|ing)|applau(?:se|ds|ding)|cheer(?:s|ing)|sighs|gasps
        |cough(?:s|ing)|groans|clears throat|inaudible|unintelligible|indistinct|cross-?talk""",
    background="music|noise|silence|pause|static|singing|playing|ringing",
)

_PROGRAM = ProgramWords(
    true="true|yes|1",
    false="false|no|0",
    subtotal="grand totals?|sub-?totals?",
    total="""(?:grand |sub-?|overall )?(?:totals?|sum|average|avg|mean|count)
        (?: (?:rows|records|responses|reviews))?""",
    survey="openendedresponse|responseid",
    survey_choice="response|otherpleasespecify",
    contents_style="toc(?:heading)?|contents(?:heading)?|tableoffigures",
    prompt="click|choose|enter|type",
    near_a_field="(?i:formal)",
    language_name="""en english|fr french|de german|es spanish|it italian|pt portuguese|nl dutch
        |en eng|fr fra|fr fre|de deu|de ger|es spa|it ita|pt por|nl nld|nl dut""",
    id="uri|concepturi|id|conceptid|termid|tagid|identifier|url|code",
    preferred="""preflabel|preferredlabel|preferredterm|preferred|label|descriptor|term|name
        |tagname|tag|keyword|keyphrase|concept|subject""",
    alternative="synonym|altlabel|alternativelabel|alternative|alt|alias|aliase|usedfor|uf|variant",
    hidden="hidden|hiddenlabel",
    broader="broader|broaderterm|broaderid|parent|parentid|bt",
    narrower="narrower|narrowerterm|nt",
    related="related|relatedterm|relatedid|rt",
    deprecated="deprecated|obsolete",
    language="language",
)

# French programs quote English mail, and Canada's legal notices are in both languages. French
# universities and archives put their own covers on English theses and papers.
WORDING = Wording(_MAIL, _PAPER, _PAGE, _SPEECH, _PROGRAM, borrowed={"fr": [MailWords, PaperWords]})
