"""How Portuguese news credits its writers and outlets."""

from topicrank.languages.base import word_set
from topicrank.languages.credit_words import WORLD_OUTLET_WORDS, WORLD_OUTLETS, CreditWords

CREDIT_WORDS = CreditWords(
    bylines="por",
    labels="""foto|fotos|fotografia|imagem|ilustração|texto|crédito :, reportagem|edição de,
    reportagem adicional de, com informações de|da|do, colaborou|colaboraram""",
    notes="contribuiu|contribuíram para esta reportagem",
    citations="""disse|diz|disseram|afirmou|afirma|declarou|contou|conta|explicou ... à|ao @,
    explica|confirmou|informou|falou|revelou|entrevista ... à|ao @, segundo @,
    acordo|conversou|falou|entrevista com @, reportagem da|do @, apurou|noticiou|revelou @,
    ouvido|ouvida|ouvidos|ouvidas|procurado|procurada|procurados pela|pelo @,
    consultados|obtido|obtidos|obtida|citado|citada|feito|publicada pela|pelo @,
    @ apurou|procurou|noticiou, @ teve acesso, @ entrou em contato, @ tenta|tentou contato""",
    tellings="entrevista à|ao @",
    scoops="""declarações à|ao @, segundo apurou @, entrevista exclusiva|concedida à|ao @,
    especialistas|fontes ouvidos|ouvidas|consultados|consultadas pela|pelo @""",
    outlets=WORLD_OUTLETS | word_set("cbn estadão g1 globonews lusa rtp sic tsf tvi uol"),
    outlet_words=WORLD_OUTLET_WORDS
    | word_set("correio expresso folha gazeta globo notícias observador público tribuna veja"),
    media=word_set(
        """canal diário emissora jornal notícias portal rádio revista semanário televisão tv"""
    ),
    audiences=word_set(
        """câmara congresso cpi fbi governo justiça mp mpf onu parlamento pf polícia senado
        stf"""
    ),
)
