"""Vary tagged sentences into the text that people send: headings, notices, short sentences."""

import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from topicrank.text.tagger import RADIUS
from topicrank.text.tags import LAST_NOMINAL, LAST_NOUN, Tag
from training.treebanks import Sentence

BREAK = Sentence(["\n"], [int(Tag.PUNCT)])

_LETTERS: dict[int, str] = {
    Tag.NOUN: "N",
    Tag.PROPN: "N",
    Tag.ADJ: "A",
    Tag.VERB: "V",
    Tag.DET: "D",
}
_CLAUSE = re.compile("D?A*N[NA]*(?P<verb>V)(?P<article>D)?A*N[NA]*")


def recase(sentence: Sentence) -> Sentence:
    """Now and then, write a sentence as a notice, a headline or a chat message would."""
    draw, words = random.random(), sentence.words
    if draw < 0.06:
        words = [word.upper() for word in words]
    elif draw < 0.14:
        shortest = random.choice((0, 3))
        words = [word[0].upper() + word[1:] if len(word) > shortest else word for word in words]
    elif draw < 0.19:
        words = [word.lower() for word in words]
    return Sentence(words, sentence.tags)


def fragments(sentence: Sentence) -> Iterator[Sentence]:
    """A noun phrase as a heading or a list item, and the sentence as a headline."""
    words, tags = sentence.words, sentence.tags
    starts = [
        i for i in range(1, len(tags)) if tags[i] <= LAST_NOMINAL and tags[i - 1] > Tag.PARTICIPLE
    ]
    if starts and random.random() < 0.25:
        start = end = random.choice(starts)
        while end < len(tags) and tags[end] <= LAST_NOMINAL:
            end += 1
        if min(tags[start:end]) <= LAST_NOUN:
            marker = random.choice([[], [], [], ["-"], ["•"], ["2", "."]])
            phrase = [words[start][0].upper() + words[start][1:], *words[start + 1 : end]]
            phrase = words[start:end] if random.random() < 0.2 else phrase
            marker_tags = [int(Tag.NUM if word == "2" else Tag.PUNCT) for word in marker]
            yield Sentence(marker + phrase, marker_tags + tags[start:end])
    if 3 < len(words) < 18 and words[-1] == "." and random.random() < 0.15:
        kept = [i for i in range(len(words) - 1) if words[i].lower() not in ("the", "a", "an")]
        yield Sentence([words[i] for i in kept], [tags[i] for i in kept])


def clauses(sentences: list[Sentence]) -> Iterator[Sentence]:
    """Short subject-verb-object sentences, cut out of long ones, which are most of the data.

    Half get another verb with the same ending, so that "worries" and "concerns" are met as verbs.
    """
    verbs: defaultdict[str, list[str]] = defaultdict(list)
    uses = Counter(
        w
        for s in sentences
        for w, tag in zip(s.words, s.tags, strict=True)
        if tag == Tag.VERB and w.islower()
    )
    for word, count in uses.items():
        verbs[_ending(word)] += [word] * int(math.log2(count))
    for sentence in sentences:
        for match in _CLAUSE.finditer("".join(_LETTERS.get(tag, " ") for tag in sentence.tags)):
            kept = [
                at
                for at in range(*match.span())
                if at != match.start("article") or random.random() < 0.6
            ]
            words, verb = [sentence.words[at] for at in kept], match.start("verb") - match.start()
            if random.random() < 0.5:
                words[verb] = random.choice(verbs[_ending(words[verb])] or [words[verb]])
            words[0] = words[0][0].upper() + words[0][1:]
            yield Sentence([*words, "."], [*(sentence.tags[at] for at in kept), int(Tag.PUNCT)])


def _ending(verb: str) -> str:
    return next((ending for ending in ("ed", "ent", "s") if verb.endswith(ending)), "")


def running_text(sentences: list[Sentence]) -> Sentence:
    """One epoch's sentences, shuffled and varied, with line breaks where documents have them."""
    parts = [part for s in sentences for part in (s, *fragments(s)) if part.words]
    parts += clauses(sentences)
    random.shuffle(parts)
    text = Sentence([], [])
    for part, following in zip(parts, parts[1:] + parts[:1], strict=True):
        is_fragment = following.words[-1] not in ".!?"
        breaks = int(part.words[-1] not in ".!?")
        breaks = RADIUS if random.random() < (0.4 if breaks or is_fragment else 0.08) else breaks
        for piece in [recase(part)] + [BREAK] * breaks:
            text.words.extend(piece.words)
            text.tags.extend(piece.tags)
    return text
