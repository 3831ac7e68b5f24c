"""Fine-tune the encoder and the network together, one document at a time."""

import random
from collections.abc import Mapping
from copy import deepcopy
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import torch
from sentencepiece import SentencePieceProcessor

from recipes.neural.material import Material
from recipes.neural.model import Model
from recipes.neural.recipe import BATCH, DRAWS_PER_WEIGHT, LEARNING_RATES, MOST_REPEATS, WINDOWS
from recipes.ranker.fitting import loss
from recipes.ranker.recipe import CORPORA, Part
from recipes.ranker.tables import Lesson
from topicrank.methods.neural.windows import cut_windows
from topicrank.profiles.styles import STYLES, Style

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
    model = Model(material.pieces.rows, deepcopy(material.head))
    tokenizer, draws = material.pieces.tokenizer(), _draws(material.lessons)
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
            _loss(model, tokenizer, draw).backward()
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


def _loss(model: Model, tokenizer: SentencePieceProcessor, draw: Draw) -> torch.Tensor:
    """One reading of a document teaches both its own style and `auto`."""
    part, lesson, example = draw.part, draw.lesson, draw.lesson.example
    windows = cut_windows(
        tokenizer, example.analysis.tokens, example.candidates.phrases, draw.windows
    )
    pieces, firsts, lasts, is_read = map(torch.from_numpy, windows)
    spans = model.spans(model.encoder(pieces), firsts, lasts, is_read)
    own, auto = STYLES.index(part.style), STYLES.index("auto")
    as_own, as_auto = model.scores(spans, torch.from_numpy(lesson.inputs).float(), (own, auto))

    def error(scores: torch.Tensor, style: Style, among: torch.Tensor | slice) -> torch.Tensor:
        relevance = torch.from_numpy(lesson.relevance_for(style)).float()[among]
        return loss(scores[among], relevance, torch.ones(len(relevance), 1))

    total = error(as_own, part.style, slice(None))
    total = total + part.auto_weight / part.weight * error(as_auto, "auto", slice(None))
    if is_read.any():
        total = total + _ALONE_WEIGHT * error(model.spans.alone(spans)[:, own], part.style, is_read)
    return total
