"""Fine-tune the encoder and the network together, one document at a time."""

import random
from collections.abc import Mapping
from copy import deepcopy
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import torch

from recipes.neural.material import Material
from recipes.neural.model import Model
from recipes.neural.recipe import BATCH, DRAWS_PER_WEIGHT, LEARNING_RATES, MOST_REPEATS, WINDOWS
from recipes.ranker.fitting import loss
from recipes.ranker.recipe import CORPORA, Part
from recipes.ranker.tables import Lesson
from recipes.teacher import HAS_BFLOAT16
from topicrank.methods.neural.windows import cut_windows
from topicrank.profiles.styles import STYLES, Style
from topicrank.word_pieces import bundled_pieces

CHECKPOINT_STEPS = 100
_ALONE_WEIGHT = 0.5


class Draw(NamedTuple):
    part: Part
    lesson: Lesson
    windows: int


def tune(material: Material, checkpoint: Path) -> Model:
    """Goes on from the checkpoint if there is one, to the weights that one run would reach."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    model = Model(deepcopy(material.head))
    draws = _draws(material.lessons)
    steps = len(draws) // BATCH
    groups = [{"params": getattr(model, name).parameters()} for name in LEARNING_RATES]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        list(LEARNING_RATES.values()),
        steps,
        pct_start=0.05,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    saved_parts = model, optimiser, schedule
    if checkpoint.exists():
        for part, state in zip(saved_parts, torch.load(checkpoint), strict=True):
            part.load_state_dict(state)

    for step in range(schedule.last_epoch + 1, steps + 1):
        for draw in draws[(step - 1) * BATCH : step * BATCH]:
            _loss(model, draw).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            unfinished = checkpoint.with_suffix(".part")
            torch.save([part.state_dict() for part in saved_parts], unfinished)
            unfinished.replace(checkpoint)
            print(f"Step {step} of {steps}", flush=True)
    return model


def _draws(lessons: Mapping[str, list[Lesson]]) -> list[Draw]:
    """The same in every run. No document comes again before the rest of its corpus has come."""
    chance, placed = random.Random(0), []
    for corpus, its_lessons in lessons.items():
        part = CORPORA[corpus]
        repeats = 1 if part.cut_from else MOST_REPEATS  # An opening is a repeat already.
        count = min(round(part.weight * DRAWS_PER_WEIGHT), repeats * len(its_lessons))
        shuffled = chance.sample(its_lessons, len(its_lessons))
        for number, lesson in enumerate(islice(cycle(shuffled), count)):
            place = (number + chance.random()) / count  # Spreads each corpus over the whole run.
            placed.append((place, Draw(part, lesson, chance.choice(WINDOWS))))
    return [draw for _, draw in sorted(placed, key=lambda each: each[0])]


def _loss(model: Model, draw: Draw) -> torch.Tensor:
    """One reading of a document teaches all of its corpus's styles."""
    part, lesson, example, pieces = draw.part, draw.lesson, draw.lesson.example, bundled_pieces()
    windows = cut_windows(
        pieces.tokenizer, example.analysis.tokens, example.candidates.phrases, draw.windows
    )
    _, firsts, lasts, is_read = map(torch.from_numpy, windows)
    with torch.autocast("cpu", enabled=HAS_BFLOAT16):
        states = model.encoder(torch.from_numpy(pieces.embed(windows.pieces)))
    spans = model.spans(states.float(), firsts, lasts, is_read)
    weights, own = part.weights(), STYLES.index(part.style)
    features = torch.from_numpy(lesson.inputs).float()
    by_style = model.scores(spans, features, list(map(STYLES.index, weights)))

    def error(scores: torch.Tensor, style: Style, among: torch.Tensor | slice) -> torch.Tensor:
        relevance = torch.from_numpy(lesson.relevance[style]).float()[among]
        return loss(scores[among], relevance, torch.ones(len(relevance), 1))

    total = torch.zeros(())
    for scores, (style, weight) in zip(by_style, weights.items(), strict=True):
        total = total + weight / part.weight * error(scores, style, slice(None))
    if is_read.any():
        total = total + _ALONE_WEIGHT * error(model.spans.alone(spans)[:, own], part.style, is_read)
    return total
