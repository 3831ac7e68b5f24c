"""What Portuguese documents say around their own text, in Portugal and in Brazil."""

from topicrank.languages.wording import (
    BEFORE_A_DATE,
    NEUTRAL,
    MailWords,
    PageWords,
    PaperWords,
    ProgramWords,
    SpeechWords,
    SpellingWords,
    Wording,
)

_WEEKDAY = "(?:segunda|terça|quarta|quinta|sexta)(?:-feira)?|sábado|domingo"
_DATE = rf"(?:(?:{_WEEKDAY}|seg|ter|qua|qui|sex|s[áa]b|dom)\.?,? )?(?:\w{{3}}\.? )?\d"
_MESSAGE = "(?:mensagem|e-?mail|correio elec?tr[óô]nico)"

_MAIL = MailWords(
    trace=r"""Assunto:|(?:Em|No dia|Às) .{0,50}\d:\d\d.{0,150}escreveu|escreveu (?:\(|no dia)
        |Atenciosamente|(?:Com os m|M)elhores cumprimentos|Cumprimentos|Abraços?\b|Obrigad[oa]\b
        |Prezad[oa]|Enviado d[oe] meu |Esta mensagem """,
    reply_prefix="res|enc|reenc",
    sender_label="de|remetente",
    subject_label="assunto",
    other_label="""enviad[oa](?: em)?|data|para|cco|responder (?:a|para)|prioridade|importância
        |anexos?|organização""",
    quote_rule="(?:início da )?mensagem (?:original|(?:re)?encaminhada)|compromisso original",
    quote_opening=rf"""(?:em|no dia|às|a)(?= {_DATE})
        |[^:,]{{1,100}}(?= escreveu (?:\(|no dia |em ){_DATE})""",
    quote_closing=r"escreveu(?: (?:\(|no dia |em ).{5,50}\d:\d\d\)?)?",
    weekday=_WEEKDAY,
    greeting=r"""(?:(?:olá,? )?(?:bom dia|boa (?:tarde|noite))|olá|oi
        |(?:prezad|estimad|querid|exm|car(?=.*[,:!]$))[oa]s?(?:\(as?\))?)
        (?: a tod[oa]s(?: e tod[oa]s)?|,? pessoal| equip[ea]| colegas?| clientes?
        |\.? senhor(?:a|es|as)?)?""",
    sign_off="""(?:obrigad[oa] e )?(?:(?:com )?(?:os )?(?:meus |nossos )?(?:melhores )?cumprimentos
        |(?:um )?(?:grande |forte )?abraços?)|(?:muito )?(?:atenciosa|atenta|cordial
        |respeitosa)mente|att?e?(?=[.,]|$)|abs|cumps|saudações(?: cordiais)?|beijos|beijinhos
        |até (?:breve|logo|mais)|(?:desde já,? )?(?:muito )?(?:obrigad[oa]|grat[oa])(?: desde já)?
        |bom (?:fim de semana|trabalho)""",
    sign_off_link="[/|]",
    regards="cumprimentos|atenciosamente",
    thanks=r"(?:\w+,? ){0,3}(?:obrigad|grat)[oa](?! e )",
    farewell=r"""(?:desde já,? )?(?:(?:muito )?(?:obrigad|grat)[oa]|agrade(?:ço|cemos))(?: desde já
        | antecipadamente)?(?: (?:pel)?a (?:sua |tua |vossa )?(?:atenção|ajuda|colaboração
        |compreensão|resposta)(?: dispensada)?)?|(?:fic|est|permane[çc]|coloc)(?:o|ou|amos|emos
        |o-me) (?:à|ao) (?:sua |seu |vosso |inteir[oa] ){0,2}dispo(?:sição|r)
        (?: para (?:quaisquer|qualquer|eventuais|mais) (?:dúvidas?|esclarecimentos?|informações)
        (?: adiciona(?:l|is))?)?|qualquer dúvida,? (?:estou|fico|estamos) à disposição
        |(?:aguardo|fico (?:a aguardar|no aguardo d[eao])) ?(?:[ao] )?(?:sua |seu |vossa )?
        (?:resposta|retorno)|fico no aguardo|sem (?:mais|outro assunto)
        (?: (?:de|para o|no) momento)?(?:, subscrev(?:o-me|emo-nos)(?: com [\w ]{1,35})?)?
        |tenha um (?:bom|ótimo) (?:dia|fim de semana)""",
    announcement="""(?:est[ea]|nov[oa]) (?:endereço|morada)|(?:endereço|morada) de entrega
        |seguintes?|abaixo|a seguir|seguem?|dados""",
    name_link="e|de|d[ao]s?",
    postscript="obs|aliás|nota|atenção|em tempo",
    in_a_signature=r"""responsável|direc?tora?|direc?ção|diretoria|chefe|gerente|gestora?
        |coordenadora?|engenheir[oa]|técnic[oa]|presidente|secretári[oa]|secretaria|assessora?
        |advogad[oa]|professora?|analista|assistente|consultora?|supervisora?|departamento|sec?tor
        |universidade|faculdade|escola|prefeitura|câmara municipal|ltda|lda|s[./]a|rua|avenida|av
        |praça|cep|telefone|telemóvel|celular|ramal""",
    contact_label="fone|telef|tlm|cel|fixo|escritório|site|endereço|morada|horário",
    sentence_word=f"""eu|nós|você|me|te|lhe|se|é|são(?! (?:paulo|josé|joão|luís|bernardo|carlos))
        |está|estão|há|foi|será|deve|tem|pode|não|que|favor|com|lig(?:ue|ar)|envi(?:e|ar)|^[oa]s?
        |^uma?|{BEFORE_A_DATE}""",
    stock_sentence=rf"""enviad[oa] (?:d[oe]|a partir d[oe]|pelo|via) (?:meu )?(?:iphone|ipad|android
        |samsung|galaxy|smartphone|celular|telemóvel|telefone|dispositivo|outlook
        |(?:email|correio) para|yahoo)(?: [\w.-]+){{0,4}}|(?:obter|obtenha|baixe)
        (?: o)? outlook para \w+|antes de imprimir,? .*pense .*ambiente.*
        |est[ea] {_MESSAGE} foi (?:verificad|escanead|analisad)[oa] .*vírus.*
        |(?:atenção|cuidado|aviso|externo)\W+est[ea] {_MESSAGE} (?:foi|é|veio|teve|tem)[ ].{{0,30}}
        (?:fora da (?:organiza|empresa|institui)|extern).*|não clique em .*remetente.*
        |(?:você )?(?:recebeu|está (?:recebendo|a receber)) est[ea] (?:{_MESSAGE}
        |newsletter) porque[ ].*(?:inscre|subscre|cadastr|regist).*|(?:se|caso) não (?:deseja|deseje
        |quiser|pretende) (?:mais )?receber .*clique.*|descadastrar
        |(?:ver|visualizar) no navegador""",
    small_print=r"""cnpj\b.{0,10}\d{2}\.?\d{3}|nipc\b.{0,25}\d{3} ?\d{3}|capital social\b.{0,10}\d
        |matriculada na conservatória|^sede(?: social)? ?:|todos os direitos reservados
        |(?:consulte|conheça) (?:a )?nossa política de privacidade""",
    small_print_stem="cnpj|nipc|capital|conservatória|sede|reservados|privacidade",
    personal="eu|meu|minha|por favor|mas|então|agora|nov[oa]|mudou",
    abbreviation="S.A|Av|Art|art|V|Exa",
    notice_stem="destinatári|remetente",
    this_message=f"(?:est[ea]|presente) (?:{_MESSAGE}|comunicação)",
    notice_sign=r"""confidencia|(?:informaç\w+|ou|e) privilegiad|sigilos
        |(?:seu|for o|é o|ao) destinatári|receb\w+ (?:[\w-]+ ){0,3}(?:por (?:engano|erro|lapso)
        |indevidamente)|exclusivamente a|uso exclusivo|proibidas?\b|não autorizad|o remetente
        |(?:apague|elimine|apagá|eliminá)-l?[ao]|não (?:pode|deve)r?á? (?:usar|utilizar|copiar
        |divulgar)|protegid[ao]s? por lei""",
    notice_word="mensagem|e-?mail|anexos?|cópia|divulgação|aviso|cooperação",
    picture_text="""imagem: |uma imagem (?:contendo|com)|imagem removida pelo
        |imagem (?:inline|intercalada)|[^]]{0,200}descrição gerada automaticamente""",
    points_to_html="""(?:seu|no) (?:navegador|browser)|(?:veja|ver|leia|visualiz).{0,30}online
        |versão (?:web|online)|(?:cliente|programa|leitor) de e-?mail""",
)

_PAPER = PaperWords(
    abstract="resumo",
    keywords="palavras?[ -]{1,3}chaves?|descritores|unitermos",
    classes=r"(?:como|para) citar(?: este \w+)?|(?:classificação|códigos?) jel",
    references=r"""refer[êe]ncias(?: bibliogr[áa]ficas)?|bibliografia(?: consultada)?
        |(?:obras|literatura) citadas?|fontes(?: consultadas)?\Z""",
    statement="""agradecimentos?|(?:fontes? de )?financiamento|apoio financeiro
        |(?:declaração de )?conflitos? de interesses?|sobre (?:[oa]s autor[ea]s|o autor|a autora)
        |contribuiç(?:ão|ões) d[oe]s? autor(?:es|ia)|disponibilidade d[eo]s? dados""",
    contents="""sum[áa]rio|[íi]ndice(?: geral)?|(?:lista|[íi]ndice) de (?:figuras|tabelas|quadros
        |ilustrações)""",
    caption="figura|tabela|quadro|gr[áa]fico|mapa|ilustração|imagem|esquema|foto",
    division="anexo|apêndice|capítulo|sec?ção|parte",
    statement_wording=r"""agrade[cç]|gratidão|obrigad[oa] (?:a|por|pel)|[oa]s autor[ea]s|o autor\b
        |a autora|a?os? meus? (?:orientador|pais)|[àa] minha (?:orientadora|família)
        |(?:não (?:\w+ ){1,3}|nenhum |sem )conflitos?|nada a declarar
        |(?:trabalho|estudo|pesquisa|investigação|artigo) (?:\w+ ){0,4}(?:financiad|apoi(?:o|ad))
        |pel[ao] (?:concessão d[ae] )?(?:bolsa|apoio financeiro)|comit[êé] de ética""",
    imprint=r"""direitos reservados|autora? (?:correspondente|para correspondência)
        |correspondência ?:|depósito legal|como citar|ficha catalográfica|catalogação na publicação
        |(?:licenciad|publicad)[oa] .{0,30}sob (?:uma|a) licença""",
    imprint_hint=r"""(?:anais|ac?tas) d[oa]\b|publicado por|impresso (?:em|no)
        |(?:recebido|aceit[oe]|aprovado|submetido)\b.{0,30}\b(?:19|20)\d\d""",
    cover=r"""(?:tese|dissertação|monografia|trabalho(?: de conclusão de curso)?)\s(?:apresentad
        |submetid)|requisito\sparcial|obtenção\sdo\s(?:grau|título)|^trabalho de conclusão de curso
        |^(?:tese|dissertação) de (?:doutora(?:do|mento)|mestrado)|^programa de pós-graduação
        |^(?:mestrado|doutora(?:do|mento)) em|^banca examinadora|área de concentração ?:
        |(?:(?:co-?)?orientador|autor)(?:a|es|as)? ?:|sob (?:a )?orientação
        |^(?:\w+ )?(?:apresentad|elaborad|realizad|preparad|redigid|orientad)[oa] por
        |^texto para discussão""",
    organisation="""universidade|instituto|departamento|laboratório|faculdade|escola|centro
        |ministério|agência|conselho|fundação|sociedade|associação|editora|edições|revista""",
    organisation_link="de|d[ao]s?|para|federal|estadual|nacional|superior",
    venue=r"revista|congresso|simpósio|cadernos|v\. ?\d+, n\.",
    publication=r"""editora|ediç(?:ão|ões)|orgs?\.|relatório|tese\b|dissertação|norma\b|guia\b|lei\b
        |decreto|acesso em|consultado|disponível em""",
    stamp="digitalizado|escaneado|baixado|descarregado|recebido|cópia|confidencial|página",
    author_link="de|d[ao]s?|para",
    name_particle="e|por|de|d[ao]s?",
    conjunction="e",
    # The Brazilian standard: "SILVA FILHO, Ana Maria da. Título", and "BRASIL. Lei"
    citation_start=r"""[A-ZÀ-Þ][A-ZÀ-Þ-]+(?: [A-ZÀ-Þ]{2,}){0,5}
        (?:,(?: (?:d[aeo]s?|et al|[A-ZÀ-Þ][\w-]*\.?)){1,5}[.;] |\. (?=[A-ZÀ-Þ][a-zà-ÿ]))""",
    biography="é|foi|possui|atua|trabalha",
    genre="artigo (?:original|de (?:pesquisa|revisão|investigação))",
    introduction="introdução",
    first_page="recebido",
)

_PAGE = PageWords(
    label=r"""publicidade|anúncio|(?:conteúdo )?patrocinado|(?:\d+ |sem |nenhum )?comentários?
        |carregando|a carregar|(?:com)?partilh(?:ar|e)(?: (?:no|via) (?:facebook|twitter|x|linkedin
        |whatsapp)| is[st]o| est[ea] (?:artigo|notícia))?|deixe (?:um|o seu|seu) comentário
        |deixe uma resposta|continua (?:depois d|após )a publicidade""",
    by="por",
    conjunction="e",
    credit="fotos?|fotografia|imagem|créditos?|fonte",
    pointer="""(?:leia|ler|veja|ver|confira) (?:mais|também)|saiba mais(?= ?:|$)
        |continu(?:e lendo|ar a ler)|clique aqui|você (?:também )?pode gostar
        |(?:notícias|artigos|posts) relacionad[oa]s|sobre o autor""",
    appeal=r"""(?:assine|subscreva) (?:já|agora|[ao] noss[ao]|noss[ao])
        |inscreva-se (?:na nossa|em nossa|no nosso)|siga-nos|noss[ao] (?:\w+ ){0,2}newsletter
        |todos os direitos reservados""",
    consent="utiliz|usamos|aceit|concord|consentimento|privacidade",
    switch_on=r"(?:des)?(?:ativ|habilita)|habilite\b|precis[ao]\b|necessári|requer",
    feed_footer=r"""o (?:post|conteúdo|artigo) .{1,300} aparece(?:u)? primeiro em .{1,100}
        |(?:leia mais|ler mais|continue lendo)\W{0,4}""",
    alert="nota|observação|dica|importante|aviso|atenção|cuidado",
)

_SPEECH = SpeechWords(
    conversation="eu|meus?|minhas?|mim|sim|obrigad[oa]|olá|oi|bom dia|acho|tenho|estou|vou",
    reply=r"nós|noss[oa]s?|a gente|vocês?|tu|não|claro|pois|então|né|tá|exato|\w{2,}[aei]mos",
    not_a_speaker="""notas?|obs|observação|aviso|atenção|importante|dicas?|exemplos?|resumo
        |conclusão|decisão|assunto|tema|título|data|resultados?|problema|causa|solução|vantagens
        |desvantagens|prós|contras|fonte|de|para|almoço|intervalo|(?:passo|etapa|parte|dia|regra
        |sessão|figura|tabela)(?: .+)?""",
    field=r"""\w{3,}(?:ção|ções|dades?|mentos?)|nome|hora|tempo|local|preço|custo|valor|tamanho|tipo
        |produto|modelo|estado|objec?tivos?|riscos?|ingredientes|materia(?:l|is)|motivo|pergunta
        |resposta|antes|depois|método|responsável|prazo""",
    person="""(?:entrevistador|moderador|mediador|apresentador|locutor|orador|narrador|professor
        |doutor|pesquisador|investigador|senador|vereador|senhor)a?|falante|palestrante|participante
        |repórter|(?:entrevistad|convidad|alun|médic|ministr|deputad|prefeit)[oa]|jornalista
        |testemunha|ju[ií]za?|cliente|atendente|paciente|presidente|sra?|dra""",
    given_name="""andré|antónio|antônio|beatriz|bruno|camila|carla|catarina|cláudia|diogo|eduardo
        |f[ei]lipe|fernand[oa]|francisco|gabriela?|gustavo|inês|joana|joão|jorge|juliana|lucas|luís
        |luiz|manuel|marcelo|márcia|marcos|mariana|marta|miguel|nuno|paul[oa]|pedro|rafael|ricardo
        |rita|rodrigo|rui|sofia|teresa|th?iago""",
    in_a_name="de|d[ao]s?|e",
    sound="""risos|risadas?|rindo|ri|gargalhadas|aplausos|palmas|suspiros?|suspira|tosse|inaudível
        |incompreensível|ininteligível""",
    background="música|ruídos?|barulho|silêncio|pausa|vinheta|campainha|tocando|cantando",
)

# Not a bare "soma" or "média", which an English or a French table may have.
_PROGRAM = ProgramWords(
    true="verdadeiro|sim",
    false="falso|não|nao",
    subtotal="total geral",
    total="total geral|totais|soma(?: total|(?=:))|contagem",
    survey="respostaaberta|iddaresposta",
    survey_choice="resposta|outroespecifique",
    contents_style="cabeç?alhodo(?:sumá?rio|í?ndice)|í?ndicedeilustraç?õ?es",
    prompt="clique (?:ou|aqui|para)|escolh(?:a|er)",
    near_a_field="(?i:formato)",
    language_name="en inglês|fr francês|de alemão|es espanhol|it italiano|pt português|nl holandês",
    id="identificador|codigo",
    preferred="termopreferido|termopreferencial|descritor|rotulo|termo|palavrachave|conceito|nome",
    alternative="sinonimo|termoalternativo|termosalternativo|usadopara",
    hidden="oculto",
    broader="termogenerico|termogeral|termosgenerico",
    narrower="termoespecifico|termosespecifico",
    related="relacionado|termorelacionado|termosrelacionado",
    deprecated="obsoleto",
    language="idioma|lingua",
)

_SPELLING = SpellingWords(
    # Before a pronoun that follows its verb, and in the usual kinds of compound.
    own_hyphen=r"""(?i:\w{2,}(?:[aeiz]|ou|eu|iu|[ae]m|[aei]r|ndo)-(?:se|lhes?)|\w{2,}[áêô]-l[oa]s?
        |(?:ex|pós|pré|pró|vice|recém|bem|guarda|porta|norte|sul)-\w{3,}|\w+-feiras?)""",
    repeated_hyphen=r"-\w",
    after_a_dot="pt|br",
)

WORDING = Wording(_MAIL, _PAPER, _PAGE, _SPEECH, _PROGRAM, _SPELLING, borrowed=NEUTRAL.borrowed)
