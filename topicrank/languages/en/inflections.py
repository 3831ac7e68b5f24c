# cython: boundscheck=True
"""When two English words are the same: plurals, British spellings, and the forms of a verb.

A key is a word's American singular. Where the rules only spoil a word, as "Wales" gives "wale",
they need no exception. They do where they would part its forms, or join it to another word.
"""

import re

from topicrank.languages import spelling
from topicrank.languages.base import word_pairs, word_set
from topicrank.languages.endings import Endings

_KEEP_THEIR_ACCENTS = word_set("résumé rosé exposé pâté")

# By paragraph: regular plurals, those of singulars in "s", irregular ones, Greek and Latin ones,
# and short ones. Unchanged: singular endings, other singulars, fields of study, and acronyms.
_PLURALS: Endings = Endings(
    """-s -, -ies -y, -sses -ss, -shes -sh, -ches -ch, -xes -x, -zzes -zz, -tzes -tz, -oes -o,
    -shoes -shoe, -aus -au,

    -lyses -lysis, -theses -thesis, -gnoses -gnosis, -stases -stasis, crises crisis, oases oasis,
    stenoses stenosis, psychoses psychosis, emphases emphasis, synopses synopsis, axes axis,
    irises iris, penises penis, gases gas, biases bias, aliases alias, atlases atlas,
    canvases canvas, lenses lens, buses bus, -ibuses -ibus, -ocuses -ocus, -rcuses -rcus,
    caucuses caucus, -iuses -ius, -luses -lus, -nuses -nus, -puses -pus, -ruses -rus, -suses -sus,
    -tuses -tus, quizzes quiz,

    -men -man, -women -woman, -children -child, mice mouse, lice louse, teeth tooth, feet foot,
    geese goose, oxen ox, -wolves -wolf, -knives -knife, -wives -wife, lives life, leaves leaf,
    halves half, calves calf, -shelves -shelf, thieves thief, loaves loaf, scarves scarf, elves elf,
    hooves hoof, dwarves dwarf, selves self,

    criteria criterion, phenomena phenomenon, automata automaton, -hedra -hedron, ganglia ganglion,
    mitochondria mitochondrion, taxa taxon, -bacteria -bacterium, curricula curriculum,
    spectra spectrum, strata stratum, maxima maximum, minima minimum, optima optimum,
    symposia symposium, consortia consortium, millennia millennium, corpora corpus, genera genus,
    schemata schema, indices index, -matrices -matrix, vertices vertex, vortices vortex,
    cortices cortex, appendices appendix, helices helix, stimuli stimulus, fungi fungus,
    nuclei nucleus, radii radius, loci locus, foci focus, cacti cactus, alumni alumnus,
    calculi calculus, thesauri thesaurus, formulae formula, larvae larva, antennae antenna,
    algae alga, vertebrae vertebra,

    ads ad, pcs pc, tvs tv, djs dj, ups up, ins in, ons on""",
    unchanged="""-ss -us -is -0s -omen -imen -umen amen ramen stamen foramen semen yemen carmen
    hymen bremen siemens

    news series -species means goods biogas bias alias atlas canvas lens chaos ethos cosmos diabetes
    rabies herpes measles pancreas asbestos texas christmas mars

    -physics -economics -politics -ethics -electronics graphics -mechanics -genetics -genomics
    -dynamics -kinetics -linguistics -informatics -mathematics -optics statistics logistics
    athletics acoustics aesthetics analytics robotics semantics pragmatics forensics gymnastics
    kinematics phonetics pediatrics paediatrics obstetrics econometrics ergonomics

    https sars mers cors cmos ddos saas paas iaas macos dbms rdbms""",
)
# Singulars whose plural only adds an "s", though it looks like one of those above.
_ADD_AN_S = word_set(
    """movie cookie calorie zombie selfie rookie smoothie brownie hoodie prairie goalie veggie
    freebie newbie indie hippie junkie foodie birdie budgie sortie genie auntie aussie magpie
    necktie tie pie lie die untie underlie cache niche ache headache avalanche moustache mustache
    tranche cliche quiche creche psyche porsche toe foe woe canoe oboe aloe mousse
    impasse ruse misuse overuse menu guru emu tofu haiku gpu cpu tpu sku icu taxi ski wiki
    kiwi emoji api gui uri kpi mri safari bikini martini tsunami rabbi alibi deli chili semi nazi
    jihadi israeli iraqi saudi somali pakistani bangladeshi yemeni kuwaiti sunni houthi"""
)

# By paragraph: endings, single and double "l", and whole words.
_BRITISH_ENDINGS: Endings = Endings(
    """-centre -center, -centred -centered, -metre -meter, -litre -liter, -theatre -theater,
    -fibre -fiber, calibre caliber, sabre saber, sombre somber, spectre specter, -lustre -luster,
    meagre meager, -logue -log, -gramme -gram, -defence -defense, offence offense,
    licence license, pretence pretense, practise practice, practised practiced,
    practising practicing,

    -delled -deled, -delling -deling, -deller -deler, -belled -beled, -belling -beling,
    -velled -veled, -velling -veling, -veller -veler, -nnelled -nneled, -nnelling -nneling,
    cancelled canceled, cancelling canceling, -uelled -ueled, -uelling -ueling,
    -ialled -ialed, -ialling -ialing, signalled signaled, signalling signaling, totalled totaled,
    totalling totaling, counselling counseling, counsellor counselor, marvellous marvelous,
    medallist medalist, jewellery jewelry, jeweller jeweler, woollen woolen, enrolment enrollment,
    fulfilment fulfillment, instalment installment, enrol enroll, fulfil fulfill, skilful skillful,

    aluminium aluminum, tyre tire, grey gray, sulphur sulfur, sulphate sulfate, sulphide sulfide,
    aeroplane airplane, ageing aging, judgement judgment, acknowledgement acknowledgment,
    artefact artifact, sceptic skeptic, sceptical skeptical, scepticism skepticism, pyjama pajama,
    mould mold, moulded molded, moulding molding, mouldy moldy, plough plow, moustache mustache,
    yoghurt yogurt, speciality specialty, cosy cozy, queueing queuing, adviser advisor""",
    unchanged="rebelled rebelling quelled quelling",
)
# These stand anywhere in a word: "neighbourhood", "haemoglobin". Each has "our", "ae" or "oe".
_BRITISH_ROOTS = dict(
    word_pairs(
        """armour armor, behaviour behavior, candour candor, clamour clamor, colour color,
        demeanour demeanor, endeavour endeavor, favour favor, fervour fervor, flavour flavor,
        harbour harbor, honour honor, humour humor, labour labor, neighbour neighbor, odour odor,
        parlour parlor, rigour rigor, rumour rumor, saviour savior, savour savor,
        splendour splendor, tumour tumor, valour valor, vapour vapor, vigour vigor,
        haem hem, aemi emi, paed ped, anaesth anesth,
        gynaec gynec, aetiolog etiolog, palaeo paleo, faec fec, caesarean cesarean, foetus fetus,
        foetal fetal, oestrog estrog, oedema edema, oesophag esophag, rrhoea rrhea,
        coeliac celiac, manoeuvre maneuver, manoeuvred maneuvered, manoeuvring maneuvering"""
    )
)
_BRITISH_ROOT = re.compile("|".join(sorted(_BRITISH_ROOTS, key=len, reverse=True)))
_ISE_ENDINGS = ("se", "sed", "ser", "sing", "sable", "sation", "sational")
# What comes before an "s" that America writes "z". "Advise" and "surprise" have no such stem.
_ISE_STEM = re.compile(
    r"""(?x) (?! .*promis | premis | demis | chemis | treatis | denis | ceris | valis )
    ( .+ (?: [aioy]l | [aegioru]n | [aeiou]r | [aeiop]t | [aeio]m | [ai]c | [ior]d | [gs] | th ) i
    | amorti | .+ ly ) s (?= (?: e[dr]? | ing | able | ation | ational ) $ )"""
)

_IRREGULAR_VERBS = dict(
    word_pairs(
        """ate eat, eaten eat, began begin, begun begin, bought buy, broke break, broken break,
        brought bring, built build, caught catch, chose choose, chosen choose, dealt deal,
        drew draw, drawn draw, drove drive, driven drive, fell fall, fallen fall, fed feed,
        fled flee, flew fly, flown fly, forgot forget, forgotten forget, fought fight,
        froze freeze, frozen freeze, grew grow, grown grow, heard hear, held hold, hid hide,
        hidden hide, hung hang, learnt learn, lost lose, met meet, paid pay, ran run, rang ring,
        sang sing, sung sing, sat sit, sent send, shown show, slept sleep, sold sell, sought seek,
        spent spend, spoke speak, spoken speak, stood stand, stole steal, stolen steal,
        taught teach, threw throw, thrown throw, understood understand, withdrew withdraw,
        withdrawn withdraw, woke wake, woken wake, won win, wore wear, worn wear, wrote write,
        written write, died die, dying die, lied lie, lying lie, tied tie, tying tie, added add,
        adding add, agreed agree, disagreed disagree, freed free, guaranteed guarantee,
        controlled control, controlling control, focused focus, focusing focus, synced sync,
        syncing sync, embed embed"""
    )
)
_VERB_ENDING = re.compile(r"(.*[aeiouy].*?)(?:(?<!e)ed|ing)")
_LOST_AN_E = re.compile(
    r"""(?x) (?:
      [cvu] | [^s]s | [^z]z | [^aeiourlw]l                    # plac, sav, clos, freez, handl
    | [adeilr]g | (?:cha|ra|lle|lu)ng                         # manag, chang
    | ^[^aeiou]* (?:qu)? [aeiouy] [^aeiouwxy]                 # one short syllable: stor, typ
    | (?:[^aeiou]|qu) (?: [au]t | [aiu]r | [aiou][dk] | in | ib | ap | [aou]m | [iu]l )  # updat
    | [iu]at | creat | (?:l|mp)et | [mnv]ot | quot | (?:v|c|wr|un)it | ^[ptw]ast  # delet, invit
    | (?:gn|pl|st|ad)or | (?:terf|dh)er | u[ai]d | ced | ven | pon | eath  # ignor, guid
    ) $"""
)


def key(word: str) -> str:
    """
    >>> [key(word) for word in "Cities children analyses favourites marketing".split()]
    ['city', 'child', 'analysis', 'favorite', 'marketing']
    """
    word = spelling.fold(word)
    if not word.isascii() and word.removesuffix("s") not in _KEEP_THEIR_ACCENTS:
        word = spelling.without_accents(word)
    return _american(_singular(word))


def _singular(word: str) -> str:
    if word.endswith("s") and word[:-1] in _ADD_AN_S:
        return word[:-1]
    if len(word) < 4:  # "GPS" is not "GP", so a plural this short must be listed.
        return _PLURALS.words.get(word, word)
    singular = _PLURALS.rewrite(word)
    return word if singular == word else _singular(singular)  # People write "criterias".


def _american(word: str) -> str:
    if "our" in word or "ae" in word or "oe" in word:
        word = _BRITISH_ROOT.sub(lambda root: _BRITISH_ROOTS[root[0]], word)
    if ("is" in word or "ys" in word) and word.endswith(_ISE_ENDINGS):
        stem = _ISE_STEM.match(word)
        if stem:
            return stem[1] + "z" + word[stem.end() :]
    return _BRITISH_ENDINGS.rewrite(word)


def infinitive(key: str) -> str:
    """
    >>> [infinitive(key) for key in "crashed charging stopped tried paid".split()]
    ['crash', 'charge', 'stop', 'try', 'pay']
    """
    if key in _IRREGULAR_VERBS or not (inflected := _VERB_ENDING.fullmatch(key)):
        return _IRREGULAR_VERBS.get(key, key)
    stem = inflected[1]
    if key.endswith("ied"):
        return stem[:-1] + "y"
    if stem[-2:-1] == stem[-1] and stem[-1] not in "eflsz":
        return stem[:-1]
    return stem + "e" if _LOST_AN_E.search(stem) else stem
