"""How Portuguese negates and judges. Its "no" means "in the"."""

from topicrank.languages.base import with_endings, word_pairs, word_set
from topicrank.languages.theme_words import ThemeWords

# They negate alone, or agree with a "não" before them.
_AGREEING = word_set("nunca jamais nada nenhum nenhuma nem tampouco")

THEMES = ThemeWords(
    negators=_AGREEING | word_set("não nao sem ninguém ninguem impossível impossivel"),
    nouns_after_articles=word_set("pouco nada não"),
    adjective_negators=word_set("pouco"),
    two_word_negators=word_pairs("falta de, carece de, longe de, recusa a, recusam a"),
    endings=word_set("parou pararam deixa deixam deixou deixaram deixado"),
    ending_link="de",
    affirmers=word_set("só so somente apenas obstante dúvida dúvidas duvida parar"),
    praising_idioms=word_pairs("recomendar suficiente, agradecer suficiente"),
    passed_over=_AGREEING
    | word_set(
        """de um uma uns umas muito muita muitos muitas tão tao mais lá bastante suficiente qualquer
        sequer há ha havia houve tem têm tenho tinha tive teve ter é são era foi está esta estão
        estou estava ser estar sido parece posso pode podem pude poder consigo consegui consegue
        conseguir"""
    ),
    pronouns=word_set("me te se nos vos lhe lhes o a os as"),
    turns=word_set("mas porém contudo entanto embora exceto excepto porque pois e quando até"),
    prohibition=r"(?:não|nao|nunca) (?:compr|baix|instal|contrat|reserv|us)em?",
    empty_predicates=word_set(
        """sei sabe saber sabia acho acha achei achar penso creio acredito quero quer querem queria
        querer posso pode podem podia poder pude faz fazem fazer feito fez fiz faço digo diz dizem
        dizer disse dito vejo vê ver vi visto vai vão vou ir dá dão dar dado deu há havia houve
        tenho tem têm tinha tive teve ter tido é são era foi ser sido está estão estava estar deve
        devem deveria põe pôr parece parecem fica ficam ficou fiquei ficar vem veio vir deixa deixou
        deixar parou certo certa certeza possível coisa vez caso ideia jeito maneira"""
    ),
    opinions=with_endings(
        """ótim óptim perfeit fantástic maravilhos bonit lind rápid prátic sólid limp corret clar
        precis fresc gostos saboros satisfeit satisfatóri atencios simpátic educad barat tranquil
        silencios intuitiv adequad segur alt positiv péssim lent suj barulhent frac negativ""",
        "o a os as",
    )
    | with_endings("excelente eficiente resistente contente grande grave", "- s")
    | with_endings("agradáv confiáv fiáv confortáv estáv razoáv aceitáv horrív terrív", "el eis")
    | with_endings("melhor pior eficaz", "- es")
    | word_set(
        """bom boa bons boas legal fácil fáceis útil úteis simples pontual profissional mau má maus
        más ruim ruins"""
    ),
    aspects=word_set(
        """preço preços qualidade serviço tamanho sabor quarto localização conta pedido encomenda
        entrega atendimento"""
    ),
)
