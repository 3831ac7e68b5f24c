"""How Spanish news credits its writers and outlets."""

from topicrank.languages.base import word_set
from topicrank.languages.credit_words import WORLD_OUTLET_WORDS, WORLD_OUTLETS, CreditWords

CREDIT_WORDS = CreditWords(
    bylines="por",
    labels="""foto|fotos|fotografía|imagen|ilustración|texto :, con información de,
    reporte|editado|escrito|información de|por, editado en español por""",
    notes="contribuyó|contribuyeron|colaboró|colaboraron a|en este reportaje|despacho|artículo",
    citations="""dijo|dice|dicho|declaró|declarado|explicó|explica|explicado ... a|al @,
    explican|confirmó|confirma|confirmado|confirman|informó|informado ... a|al @,
    informaron|aseguró|asegura|asegurado|contó|cuenta|contado|señaló ... a|al @,
    señala|señalado|indicó|indicado|indicaron|afirmó|afirma|relata ... a|al @,
    entrevista|preguntas ... a|al @, según @, entrevista|conversación con @,
    consultado|consultada|citado|citada|citadas|recogidos por @,
    informa|informó|publica|publicó|adelantó|recoge @, tenido|tuvo acceso @, @ ha tenido acceso""",
    tellings="entrevista con @",
    scoops="""declaraciones a|al @, fuentes ... consultadas por @, expertos ... consultados por @,
    ha sabido @, podido saber @, que ha tenido acceso @, entrevista concedida a|al @""",
    outlets=WORLD_OUTLETS | word_set("abc cope notimex rne rtve televisa tve univision"),
    outlet_words=WORLD_OUTLET_WORDS
    | word_set(
        """clarín confidencial correo economista gaceta heraldo jornada mundo nación noticias
        país prensa público razón universal vanguardia voz"""
    ),
    media=word_set(
        """cadena canal diario emisora noticias periódico radio revista semanario televisión
        tv"""
    ),
    audiences=word_set(
        "congreso cortes fbi fiscalía gobierno guardia onu parlamento policía senado"
    ),
)
