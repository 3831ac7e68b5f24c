"""Build the bundled sentence encoder.

python -m recipes.meaning DATA WORK

The folder WORK keeps the lessons, so a second run does not ask the teacher again.
"""

import json
import random
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, dropout

from recipes import texts
from recipes.languages import LANGUAGES
from recipes.meaning.lessons import UNKNOWN, Lesson, lessons
from recipes.meaning.model import Encoder, Model
from topicrank.meaning.encoder import BUNDLED_MEANING, pieces_of
from topicrank.onnx_sessions import disable_telemetry
from topicrank.word_pieces import bundled_pieces

EPOCHS, LEARNING_RATE, DROPOUT = 3, 5e-4, 0.1
GROUP, GROUPS_A_STEP = 12, 5
"""A group's lessons have one length, so none is padded."""
OPENING = 150  # characters of each story


class Group(NamedTuple):
    states: Tensor
    tones: Tensor
    are_bare: Tensor


def vectors_of(text: str) -> Tensor:
    return torch.from_numpy(bundled_pieces().embed(pieces_of(text)))


@torch.no_grad()
def read(encoder: Encoder, known: list[Lesson]) -> list[Group]:
    by_length = defaultdict[int, list[Lesson]](list)
    for lesson in random.sample(known, len(known)):
        by_length[len(pieces_of(lesson.text))].append(lesson)
    groups = []
    for alike in by_length.values():
        for start in range(0, len(alike), GROUP):
            clauses, tones, are_bare = zip(*alike[start : start + GROUP], strict=True)
            states = torch.vmap(encoder.lower)(torch.stack(list(map(vectors_of, clauses))))
            groups.append(Group(states, torch.tensor(tones), torch.tensor(are_bare).float()))
    return groups


def tune(tone: nn.Module, groups: list[Group]) -> None:
    order = [group for _ in range(EPOCHS) for group in random.sample(groups, len(groups))]
    steps = range(0, len(order), GROUPS_A_STEP)
    optimiser = torch.optim.AdamW(tone.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, len(steps))
    for start in steps:
        for states, tones, are_bare in order[start : start + GROUPS_A_STEP]:
            scores, is_known = torch.vmap(tone)(dropout(states, DROPOUT)), are_bare != UNKNOWN
            loss = cross_entropy(scores[:, :-1], tones, reduction="sum")
            loss += binary_cross_entropy_with_logits(
                scores[is_known, -1], are_bare[is_known], reduction="sum"
            )
            loss.backward()
        nn.utils.clip_grad_norm_(tone.parameters(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()


@torch.no_grad()
def centre(model: Model, data: Path, groups: list[Group]) -> None:
    """Halfway between the lessons and news. Translated news shows how languages differ."""
    encoder, means = model.encoder, []
    for language in LANGUAGES:
        (file,) = data.glob(f"prose/{language}-ntrex*")
        records = texts.records(data, file.name.partition(".")[0])
        stories = [max(record["text"].splitlines(), key=len)[:OPENING] for record in records]
        vectors = [encoder.vector(encoder.lower(vectors_of(story))) for story in stories]
        means.append(torch.stack(vectors).mean(0))
    of_news = torch.stack(means)
    of_lessons = torch.cat([torch.vmap(encoder.vector)(group.states) for group in groups])
    model.centre.data = (of_news.mean(0) + of_lessons.mean(0)) / 2
    model.languages.data = torch.linalg.svd(of_news - of_news.mean(0)).Vh[: len(LANGUAGES) - 1]


def main(data: Path, work: Path) -> None:
    disable_telemetry()
    from recipes.export import export  # It imports ONNX Runtime.

    work.mkdir(parents=True, exist_ok=True)
    if not (kept := work / "tones.json").exists():
        random.seed(0)
        kept.write_text(json.dumps(lessons(data)))
    random.seed(0)
    torch.manual_seed(0)
    model = Model()
    groups = read(model.encoder, [Lesson(*each) for each in json.loads(kept.read_text())])
    centre(model, data, groups)
    tune(model.encoder.tone, groups)
    export(model, {"vectors": (vectors_of("A sample of text"), {0: "pieces"})}, BUNDLED_MEANING)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
