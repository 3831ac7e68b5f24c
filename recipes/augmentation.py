"""Vary tagged sentences into the text that people send: headings, notices, short sentences."""

import random
from collections.abc import Iterator

from recipes.treebanks import Sentence
from topicrank.text.pos import LAST_NOMINAL, LAST_NOUN, Tag
from topicrank.text.tagger import RADIUS

BREAK = Sentence(["\n"], [int(Tag.PUNCT)])


def title_case(sentence: Sentence) -> Sentence:
    """Capitals on every word, or on all but the short ones that link others."""
    minor = random.choice([(), *[(Tag.ADP, Tag.DET, Tag.CCONJ, Tag.PART)] * 2])
    words = [
        word if len(word) < 4 and tag in minor else word[0].upper() + word[1:]
        for word, tag in zip(sentence.words, sentence.tags, strict=True)
    ]
    return Sentence(words, sentence.tags)


def recase(sentence: Sentence) -> Sentence:
    """Now and then, write a sentence as a notice, a headline or a chat message would."""
    draw, words = random.random(), sentence.words
    if draw < 0.06:
        words = [word.upper() for word in words]
    elif draw < 0.11:
        words = [word.lower() for word in words]
    elif draw < (0.17 if words[-1] == "." else 0.3):
        return title_case(sentence)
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


def running_text(sentences: list[Sentence]) -> Sentence:
    """One epoch's sentences, shuffled and varied, with line breaks where documents have them."""
    parts = [part for s in sentences for part in (s, *fragments(s)) if part.words]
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
