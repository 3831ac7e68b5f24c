"""What Spanish documents say around their own text."""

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

_WEEKDAY = "lunes|martes|miércoles|jueves|viernes|sábado|domingo"
_MESSAGE = "(?:mensaje|correo|e-?mail)(?: electrónico)?"

_MAIL = MailWords(
    trace=r"""Asunto:|E[ln] .{5,50}\d:\d\d.{0,150}escribió|Saludos\b|Atentamente
        |Un (?:cordial )?saludo|Estimad[oa]s? |Enviado desde |Este (?:mensaje|correo) """,
    reply_prefix="rv|reenv",
    sender_label="de|remitente",
    subject_label="asunto",
    other_label="""enviado(?: el)?|enviados|fecha|para|cco|responder a|importancia|organización
        |(?:datos |archivos )?adjuntos""",
    quote_rule="mensaje (?:original|reenviado)|cita original|inicio del mensaje reenviado",
    quote_opening=rf"""e[ln](?= (?:día )?(?:(?:{_WEEKDAY}|lun|mar|mi[ée]|jue|vie|s[áa]b|dom)\.?,? )?
        (?:\w{{3}}\.? )?\d)""",
    quote_closing="escribió",
    weekday=_WEEKDAY,
    greeting=r"""¡?(?:(?:hola,? )?buen(?:os días|as tardes|as noches| día)|hola|buenas(?=[,:!]|$)
        |(?:estimad|querid|apreciad|distinguid)[oa]s?(?:/as?)?|muy señor(?:es)? (?:mío|nuestro)s?)
        (?: a tod[oa]s(?: y tod[oa]s)?| equipo| compañer[oa]s?| colegas?| clientes?
        | señor(?:a|es|as)?)?""",
    sign_off="""¡?(?:(?:(?:muchas )?gracias y |reciban? )?(?:un )?
        (?:cordial |afectuoso |atento )?saludos?(?: cordial(?:es)?)?
        |(?:muy |le saluda )?(?:atentamente|cordialmente)|atte|slds|un (?:fuerte )?abrazo|abrazos
        |besos|hasta (?:pronto|luego)|(?:muchas |muchísimas |mil )?gracias(?: de antemano| de nuevo
        | por adelantado)?|(?:buen|feliz) fin de semana|feliz día)""",
    sign_off_link="[/|]",
    regards="saludo|atentamente",
    thanks=r"¡?(?:\w+ )?gracias(?! y)",
    farewell=r"""(?:muchas )?gracias(?: de antemano)?(?: por (?:su|tu|vuestra) (?:ayuda|atención
        |tiempo|colaboración|comprensión|respuesta))?
        |(?:sin otro particular|a la espera de (?:su|tu)s? \w+|agradeciendo [^,]{1,35}),[ ]
        (?:(?:le|les|se) (?:saluda|saludo|despide)(?: muy)? (?:atenta|cordial)mente
        |reciban? un (?:cordial |atento )?saludo)|sin otro particular
        |qued(?:o|amos) (?:a (?:su|tu|vuestra) (?:entera )?disposición
        (?: para cualquier (?:duda|consulta|aclaración)(?: [oy] \w+)?)?
        |(?:a la espera de|atent[oa]s? a) (?:su|tu)s? (?:respuesta|noticias|comentarios)
        |atent[oa]s?)|que (?:tengas?|tengan|pases?) (?:un )?buen (?:día|fin de semana)""",
    announcement="""(?:esta|nueva) dirección|dirección de (?:envío|entrega)|siguientes?|abajo
        |a continuación|datos""",
    name_link="y|de|del|la|las|los",
    postscript=r"p\.? ?d|posdata|por cierto|nota|ojo",
    in_a_signature=r"""responsable|directora?|dirección|jef[ea]|gerente|coordinadora?|ingenier[oa]
        |técnic[oa]|president[ea]|secretari[oa]|secretaría|asesora?|abogad[oa]|profesora?|analista
        |catedrátic[oa]|administrativ[oa]|consultora?|departamento|dpto|área de|servicio de
        |universidad|facultad|ayuntamiento|colegio|s\. ?[al]|calle|c/ ?\w+|avenida|avda|plaza|paseo
        |teléfono|tfno|tlf|móvil|celular""",
    contact_label="tel[ée]f|cel|fijo|directo|centralita|oficina|correo|sitio|horario",
    sentence_word=f"""yo|nosotros|usted|me|te|le|nos|se|es|son|está|están|hay|ha|han|he|será|debe
        |tiene|puede|no|que|favor|con|llam[ae]r?|env[íi][ae]r?|^el|^l[oa]s?|^una?
        |{BEFORE_A_DATE}""",
    stock_sentence=rf"""enviado (?:desde|con|de) (?:mi |el )?(?:iphone|ipad|android|samsung|galaxy
        |smartphone|móvil|celular|teléfono|dispositivo|outlook|correo para|yahoo)(?: [\w.-]+){{0,4}}
        |(?:obtener|descargar?) outlook para \w+|(?:por favor,? )?(?:antes de imprimir
        |no imprimas?) este {_MESSAGE}.*(?:necesario|ambiente).*
        |el medio ?ambiente (?:es cosa de todos|está en nuestras manos)
        |este {_MESSAGE} (?:ha sido|se ha|fue) (?:analizado|comprobado|revisado) .*virus.*
        |(?:atención|precaución|aviso|externo)\W+este {_MESSAGE} (?:proviene|procede
        |se originó)[ ].{{0,20}}(?:fuera|extern).*|no (?:haga|hagas) clic en .*remitente.*
        |(?:recibes?|has? recibido) este (?:{_MESSAGE}|boletín) porque .*(?:suscri|registr).*
        |(?:si deseas?|para) dar[st]e de baja(?: de (?:est[ae]|nuestr[oa]) (?:lista|boletín)
        |,? (?:haga|haz|pulse|pincha) ).*|ver en (?:el|tu|su) navegador""",
    small_print=r"""inscrita en el registro mercantil|[cn]\.?i\.?f\W+[a-z]-?\d{2}
        |^domicilio social ?:|derechos de acceso,? .{0,20}rectificación
        |reglamento (?:\(ue\) |ue )?2016/679|ley orgánica (?:3/2018|15/1999)
        |responsable del tratamiento(?: ?:| de \w+ datos)|todos los derechos reservados
        |(?:consulte|consultar|en) nuestra política de privacidad""",
    small_print_stem="""mercantil|cif|nif|.i.f|domicilio|derechos|2016/679|orgánica|tratamiento
        |privacidad""",
    personal="yo|mis?|por favor|pero|así que|ahora|nuev[oa]|cambiado",
    abbreviation="S.L|S.A|C.I.F|N.I.F|Avda|Art|Ud|Vd",
    notice_stem="destinatari|remitente",
    this_message=f"(?:este|el presente) {_MESSAGE}|esta comunicación",
    notice_sign=r"""confidencial|información privilegiada|(?:su|sus|es el|usted el) destinatari
        |recib\w+ (?:\w+ ){0,3}por error|exclusivamente (?:a|al|para)\b|uso exclusivo
        |(?:queda|está)n? (?:\w+ )?prohibidas?\b|no está permitida su|no autorizad|el remitente
        |al remitente|su (?:destrucción|eliminación)|(?:elimíne|bórre|destrúya|comuníque(?:nos)?)lo
        |lo (?:comunique|notifique|elimine)|secreto profesional|legislación vigente""",
    notice_word="mensaje|correo|adjuntos?|divulgación|copia|difusión|aviso|advertencia",
    picture_text="""imagen: |imagen que contiene|imagen quitada por|imágenes integradas
        |[^]]{0,200}descripción generada automáticamente""",
    points_to_html="""(?:su|tu|el|un) navegador|(?:ver|leer).{0,30}en línea|versión (?:web|en línea)
        |(?:cliente|programa) de correo""",
)

_PAPER = PaperWords(
    abstract="resumen",
    keywords="palabras[ -]claves?|descriptores",
    classes=r"(?:c[óo]mo|para) citar(?: este \w+)?|(?:clasificación|códigos?) jel|cita recomendada",
    references=r"""referencias(?: bibliogr[áa]ficas)?|(?:obras|literatura) citadas?
        |(?:fuentes y )?bibliograf[íi]a(?: citada| consultada)?|fuentes(?: consultadas)?\Z""",
    statement="""agradecimientos?|(?:fuentes? de )?financia(?:ci[óo]n|miento)
        |(?:declaración de )?conflictos? de inter[ée]s(?:es)?|(?:sobre|acerca de) l[oa]s autor[ea]s
        |sobre (?:el autor|la autora)|contribuci[óo]n(?:es)? de (?:los autores|autoría)
        |(?:consideraciones|responsabilidades) éticas|disponibilidad de (?:los )?datos""",
    contents="""[íi]ndice(?: general| de (?:contenidos?|figuras|tablas|ilustraciones))?|sumario
        |(?:tabla de )?contenidos?|lista de (?:figuras|tablas)""",
    caption="figura|tabla|cuadro|gr[áa]fic[oa]|lámina|mapa|ilustración|imagen|esquema|foto",
    division="anexo|apéndice|capítulo|sección|parte",
    statement_wording=r"""agrade[cz]|gracias a (?:mis?|tod[oa]s)\b|las gracias|gratitud
        |l[oa]s autor[ea]s|el autor\b|la autora|ningún conflicto|ninguno\.
        |no (?:\w+ ){1,3}conflictos?|(?:trabajo|estudio|investigación|artículo) (?:\w+ ){0,4}
        (?:financiad|subvencionad|apoyad|recibi(?:do|ó) (?:\w+ )?(?:financia|ayuda)
        |parte del proyecto)|comité de ética|consentimiento informado|conceptualización""",
    imprint=r"""derechos reservados|reservados todos los derechos
        |autora? (?:de|para) (?:la )?correspondencia|correspondencia ?:|depósito legal|c[óo]mo citar
        |(?:obra|artículo) .{0,40}bajo (?:una|la) licencia""",
    imprint_hint=r"""actas del?\b|publicado por|impreso en|descargado de
        |(?:recibido|aceptado|aprobado|fecha de (?:recepción|aceptación))\b.{0,30}\b
        (?:19|20)\d\d""",
    cover=r"""^tesis (?:doctoral|de (?:maestría|grado|licenciatura|doctorado))
        |^trabajo (?:de )?fin(?:al)? de (?:grado|máster|carrera)|para\s(?:optar|obtener)\s
        (?:al|el|por\sel|a\sla)\s(?:grado|título)|^(?:\w+ ){0,2}(?:presentad|elaborad|realizad
        |dirigid|preparad|redactad)[oa] por|bajo la dirección|^(?:programa de )?doctorado en
        |^(?:máster|grado) (?:universitario )?en|(?:(?:co)?director|tutor|asesor|autor)(?:a|es|as)?
        (?: de (?:la )?tesis)? ?:|^documento de trabajo""",
    organisation="""universidad|instituto|departamento|laboratorio|facultad|escuela|centro
        |ministerio|agencia|consejo|fundación|sociedad|asociación|editorial|ediciones|revista""",
    organisation_link="de|del|para|nacional|superior",
    venue=r"revista|congreso|jornadas|n[úu]m\. ?\d",
    publication=r"""editorial|edici[óo]n|coords?\.|informe|tesis|norma\b|guía|ley\b|decreto
        |consultado|recuperado|disponible en""",
    stamp="escaneado|digitalizado|descargado|recibido|copia|confidencial|página",
    author_link="de|del|la|para",
    name_particle="y|por|de|del|la|los",
    conjunction="y|e",
    # "GARCÍA DE LA TORRE, Ana María (2004)", and "García López, Ana. Título"
    citation_start=r"""[A-ZÀ-Þ][\w-]+(?: (?:de|del|la|y|[A-ZÀ-Þ][\w-]+)){1,4}, [A-ZÀ-Þ]
        (?:\.|[^\n:(\d,]{1,30}\(\d{4}[a-f]?\)[.,:])""",
    biography="es|fue|trabaja|obtuvo",
    genre="artículo (?:original|de (?:investigación|revisión))|original(?:es)?",
    introduction="introducci[óo]n",
    first_page="recibido",
)

_PAGE = PageWords(
    label=r"""publicidad|anuncio|(?:contenido )?patrocinado|(?:\d+ |sin |no hay )?comentarios?
        |cargando|comp[aá]rt(?:ir|e|elo)(?: (?:en|por) (?:facebook|twitter|x|linkedin|whatsapp)
        | esto| est[ea] (?:artículo|noticia))?|deja (?:un comentario|una respuesta)
        |tabla de contenidos?""",
    by="por",
    conjunction="y",
    credit="fotos?|fotografía|imagen|créditos?|fuente",
    pointer="""(?:leer?|lea|ver|véase|vea) (?:más|también)|(?:seguir|sigue) leyendo
        |más información(?= ?:|$)|(?:también )?(?:te|le) (?:puede|podría) interesar
        |(?:haz|haga) clic aquí|sobre el autor|(?:noticias|artículos|entradas) relacionad[oa]s""",
    appeal=r"""suscr[íi]b[ea](?:te|se)|s[íi]g[ua]e?nos en|nuestr[oa] (?:\w+ ){0,2}(?:newsletter
        |boletín)|todos los derechos reservados""",
    consent="utiliz|usamos|acept|consentimiento|privacidad",
    switch_on=r"(?:des)?(?:activa|habilita)|habilite\b|necesit|requier",
    feed_footer=r"""la entrada .{1,300} (?:se publicó|aparece|apareció) primero en .{1,100}
        |(?:leer más|seguir leyendo|sigue leyendo)\W{0,4}""",
    alert="nota|consejo|importante|advertencia|aviso|atención|precaución",
)

_SPEECH = SpeechWords(
    conversation="yo|mis?|mí|sí|gracias(?! a)|hola|buenos días|de acuerdo,|creo|tengo|estoy|voy",
    reply=r"nosotros|nos|nuestr[oa]s?|tú|te|usted|claro|bueno|pues|vale|exacto|\w{2,}[aei]mos",
    not_a_speaker="""notas?|aviso|atención|advertencia|importante|consejos?|ejemplos?|resumen
        |conclusión|decisión|acuerdos?|asunto|tema|título|fecha|resultados?|problema|causa|solución
        |ventajas|desventajas|inconvenientes|fuente|de|para|almuerzo|descanso
        |(?:paso|parte|día|regla|sesión|figura|tabla)(?: .+)?""",
    field=r"""\w{3,}(?:ción|ciones|dad|dades|mientos?)|nombre|hora|tiempo|lugar|precio|cost[eo]
        |tamaño|tipo|producto|modelo|estado|objetivos?|riesgos?|ingredientes|materiales|motivo
        |pregunta|respuesta|antes|después|método|responsable|plazo""",
    person="""(?:entrevistador|moderador|presentador|locutor|orador|narrador|operador|profesor
        |doctor|investigador|senador|señor)a?|(?:entrevistad|invitad|alumn|médic|ministr
        |diputad)[oa]|hablante|ponente|participante|periodista|testigo|jueza?|client[ea]|agente
        |paciente|president[ea]|alcalde(?:sa)?|sra?|dra""",
    given_name="""alberto|alejandr[oa]|álvaro|andrés|antonio|beatriz|carmen|cristina|diego|eduardo
        |enrique|fernando|francisco|gabriela?|inés|isabel|javier|jesús|jorge|lucía|manuel|maría
        |marta|miguel|pablo|paula|pedro|rafael|ramón|raquel|raúl|ricardo|roberto|sergio|silvia|sofía
        |teresa""",
    in_a_name="de|del|la|los|y|señora?",
    sound="""risas|ríen?|carcajadas|aplausos|suspiros?|suspira|tose|carraspea|ininteligible
        |murmullos""",
    background="música|ruidos?|silencio|pausa|sintonía|timbre|suena|cantando",
)

# Not a bare "suma" or "media", which an English table may have.
_PROGRAM = ProgramWords(
    true="verdadero|sí|si",
    false="falso",
    subtotal="total general|suma total",
    total="total general|totales|suma(?: total|(?=:))|promedio|recuento",
    survey="respuestaabierta|idderespuesta",
    survey_choice="respuesta|otroespecifique",
    contents_style="(?:tí?tulo)?tdc|tabladeilustraciones",
    prompt="haga clic|elija",
    near_a_field="(?i:formato)",
    language_name="""en inglés|fr francés|de alemán|es español|it italiano|pt portugués
        |nl neerlandés""",
    id="identificador|codigo",
    preferred="terminopreferido|terminopreferente|etiqueta|termino|palabraclave|concepto",
    alternative="sinonimo|terminoalternativo|terminosalternativo|usadopor",
    hidden="oculto",
    broader="terminogenerico|terminogeneral|terminosgenerico",
    narrower="terminoespecifico|terminosespecifico",
    related="relacionado|terminorelacionado|terminosrelacionado",
    deprecated="obsoleto",
    language="idioma|lengua",
)

_SPELLING = SpellingWords(repeated_hyphen=r"-\w", after_a_dot="es|mx|ar|cl|pe")

WORDING = Wording(_MAIL, _PAPER, _PAGE, _SPEECH, _PROGRAM, _SPELLING, borrowed=NEUTRAL.borrowed)
