"""Fine-tune a transformer on the treebanks, and let it tag plain text for the student.

python -m recipes.teacher TEACHER DATA WORK
"""

import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice
from pathlib import Path

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer, BatchEncoding

from recipes import texts, treebanks
from recipes.augmentation import title_case
from recipes.headlines import HeadlineWriter
from recipes.languages import LANGUAGES, TEACHERS
from recipes.treebanks import UNKNOWN, Sentence
from topicrank.languages import Language, get_language
from topicrank.text import kinds
from topicrank.text.pos import LAST_NOMINAL, Tag

ENGLISH_NAMES = "dslim/bert-base-NER"
ENGLISH_LESSONS = 7_000
"""Sentences of news that `EnglishNames` labels for a teacher."""
HAS_BFLOAT16 = torch.cpu.get_capabilities().get("avx512_bf16", False)
"""A processor that has these 16-bit numbers trains about four times as fast with them."""


class Labeller:
    """A transformer that gives each word some scores."""

    def __init__(self, encoder: str, **options: object) -> None:
        self.pieces = AutoTokenizer.from_pretrained(encoder, add_prefix_space=True)
        self.model = AutoModelForTokenClassification.from_pretrained(encoder, **options)

    def quantise(self) -> None:
        """Eight-bit weights tag about twice as fast."""
        linear = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
        torch.ao.quantization.quantize_dynamic(self.model, linear, inplace=True)

    def halve(self) -> None:
        """For names. Eight-bit weights keep the parts of speech, but make a firm of an emperor."""
        if HAS_BFLOAT16:
            self.model.bfloat16()

    def _encode(self, sentences: list[Sentence], **options: object) -> BatchEncoding:
        words = [[word.replace("’", "'")[:30] for word in s.words] for s in sentences]
        return self.pieces(words, is_split_into_words=True, **options)

    def _batches(self, sentences: list[Sentence], pieces: int) -> list[list[Sentence]]:
        """Shuffled batches of sentences of like length."""
        if not sentences:
            return []
        sizes = [len(ids) + random.random() for ids in self._encode(sentences)["input_ids"]]
        batches: list[list[Sentence]] = [[]]
        for size, sentence in sorted(zip(sizes, sentences, strict=True), key=lambda pair: pair[0]):
            if len(batches[-1]) * size > pieces:
                batches.append([])
            batches[-1].append(sentence)
        random.shuffle(batches)
        return batches

    def _logits(self, batch: list[Sentence]) -> torch.Tensor:
        """One row for each word of the batch, read at the word's first piece."""
        encoded = self._encode(batch, padding=True, return_tensors="pt")
        rows, columns = [], []
        for row, sentence in enumerate(batch):
            first = {word: at for at, word in reversed(list(enumerate(encoded.word_ids(row))))}
            rows += [row] * len(sentence.words)
            columns += [first.get(index, 0) for index in range(len(sentence.words))]
        logits: torch.Tensor = self.model(**encoded).logits[rows, columns]
        return logits.float()


class EnglishNames(Labeller):
    """A published model, which knows far more English names than the treebanks label."""

    def __init__(self) -> None:
        super().__init__(ENGLISH_NAMES)
        self.halve()
        named = {"O": kinds.TERM, "MISC": kinds.NAME} | treebanks.ENTITY_KINDS
        labels = self.model.config.id2label
        self._kinds = torch.tensor([named[labels[at].split("-")[-1]] for at in sorted(labels)])

    @torch.inference_mode()
    def tag(self, sentences: list[Sentence]) -> list[Sentence]:
        """The same, with their kinds."""
        tagged = [replace(sentence, kinds=[]) for sentence in sentences]
        for batch in self._batches(tagged, 800):
            found = iter(self._kinds[self._logits(batch).argmax(1)].tolist())
            for sentence in batch:
                sentence.kinds.extend(islice(found, len(sentence.words)))
        return tagged


class Teacher(Labeller):
    """A word's scores are those of each tag, and then those of each kind of name."""

    def __init__(self, name: str) -> None:
        recipe = TEACHERS[name]
        super().__init__(
            recipe.encoder,
            num_labels=len(Tag) + len(kinds.KINDS),
            num_hidden_layers=recipe.layers,
            attn_implementation="eager",  # the fastest to train on a CPU
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
        )
        self.model.base_model.embeddings.requires_grad_(False)
        self.model.base_model.encoder.layer[: recipe.frozen_layers].requires_grad_(False)

    @classmethod
    def load(cls, name: str, work: Path) -> "Teacher":
        teacher = cls(name)
        teacher.model.load_state_dict(torch.load(work / f"teacher-{name}.pt"))
        if TEACHERS[name].learns_kinds:
            teacher.halve()
        else:
            teacher.quantise()
        return teacher

    def fit(self, sentences: list[Sentence]) -> None:
        batches = self._batches(sentences, 600)
        weights = [weight for weight in self.model.parameters() if weight.requires_grad]
        optimiser = torch.optim.AdamW(weights, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, 1.5e-4, len(batches), pct_start=0.08, anneal_strategy="linear"
        )
        self.model.train()
        for step, batch in enumerate(batches):
            with torch.autocast("cpu", enabled=HAS_BFLOAT16):
                loss = self._loss(batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            if step % 100 == 0:
                print(f"step {step}/{len(batches)}, loss {loss.item():.3f}", flush=True)
        self.model.eval()

    def _loss(self, batch: list[Sentence]) -> torch.Tensor:
        """A sentence may lack either its tags or its kinds."""
        tags = [tag for each in batch for tag in each.tags or [UNKNOWN] * len(each.words)]
        named = [kind for each in batch for kind in each.kinds or [UNKNOWN] * len(each.words)]
        scores = self._logits(batch).tensor_split([len(Tag)], dim=1)
        loss = torch.nn.CrossEntropyLoss(reduction="sum")
        total = loss(scores[0], torch.tensor(tags)) + 2 * loss(scores[1], torch.tensor(named))
        return total / len(tags)

    @torch.no_grad()
    def word_vectors(self, words: list[str]) -> torch.Tensor:
        """What the encoder knows of each word out of context: the mean of its pieces' vectors."""
        pieces = self._encode([Sentence([word], []) for word in words], add_special_tokens=False)
        table = self.model.get_input_embeddings().weight
        return torch.stack([table[ids].sum(0) / max(len(ids), 1) for ids in pieces["input_ids"]])

    def accuracy(self, sentences: list[Sentence]) -> float:
        """How often it tells nouns and adjectives from the rest."""
        gold, ours = (
            [tag for s in each for tag in s.tags] for each in (sentences, self.tag(sentences))
        )
        both = list(zip(gold, ours, strict=True))
        return sum((a <= LAST_NOMINAL) == (b <= LAST_NOMINAL) for a, b in both) / len(both)

    @torch.inference_mode()
    def tag(self, sentences: list[Sentence]) -> list[Sentence]:
        tagged = [Sentence(sentence.words, []) for sentence in sentences]
        for batch in self._batches(tagged, 800):
            scores = self._logits(batch).tensor_split([len(Tag)], dim=1)
            tags, named = (iter(each.argmax(1).tolist()) for each in scores)
            for sentence in batch:
                sentence.tags.extend(islice(tags, len(sentence.words)))
                sentence.kinds.extend(islice(named, len(sentence.words)))
        return tagged


def tag_lessons(data: Path, language: str, words: int) -> list[Sentence]:
    """So many words of a language's treebanks, and headlines made of them. Some in Title Case."""
    names = LANGUAGES[language].train
    gold = treebanks.read(data, names, language)
    times = words / sum(len(sentence.words) for sentence in gold)
    sentences = gold * int(times) + random.sample(gold, int(len(gold) * (times % 1)))
    writer = HeadlineWriter(language, sentences, treebanks.verb_lemmas(data, names))
    return [
        title_case(sentence) if random.random() < share else sentence
        for group, share in ((sentences, 0.04), (writer.headlines() + writer.headlines(), 0.3))
        for sentence in group
    ]


def kind_lessons(data: Path) -> list[Sentence]:
    """The sentences that hold a labelled name, and English news."""
    labelled = [
        sentence
        for language, recipe in LANGUAGES.items()
        for sentence in treebanks.read_with_kinds(data, recipe.names_train, language)
        if max(sentence.kinds, default=0) > kinds.NAME
    ]
    news = [each for each in texts.sentences(data, "en") if _is_full_of_names(each)]
    return [*_with_places_as_places(labelled), *EnglishNames().tag(news[:ENGLISH_LESSONS])]


def _with_places_as_places(sentences: list[Sentence]) -> list[Sentence]:
    """The labellers make an organisation of a country that acts. A keyphrase has one type."""
    names = [(sentence, *run) for sentence in sentences for run in _runs(sentence.kinds)]
    places = {tuple(each.words[run]) for each, kind, run in names if kind == kinds.PLACE}
    for each, kind, run in names:
        if kind == kinds.ORGANISATION and tuple(each.words[run]) in places:
            each.kinds[run] = [kinds.PLACE] * (run.stop - run.start)
    return sentences


def _runs(values: list[int]) -> Iterator[tuple[int, slice]]:
    start = 0
    for value, run in groupby(values):
        yield value, slice(start, start := start + len(list(run)))


def _with_terms(sentence: Sentence, language: Language) -> Sentence:
    """Where a sentence has only tags, the words far from any sign of a name are terms.

    German's treebanks tag "Europäische Union" and "Universität Bonn" with common nouns.
    """
    may_be_name = [
        tag in (Tag.PROPN, Tag.X)
        or word.isupper()
        or (at > 0 and word.istitle() and tag != Tag.NOUN)
        or word.lower().endswith((*language.name_heads, *language.name_head_endings))
        for at, (word, tag) in enumerate(zip(sentence.words, sentence.tags, strict=True))
    ]
    near = (any(may_be_name[max(at - 2, 0) : at + 3]) for at in range(len(may_be_name)))
    return replace(sentence, kinds=[UNKNOWN if each else kinds.TERM for each in near])


def _is_full_of_names(sentence: Sentence) -> bool:
    capitals = sum(map(str.istitle, sentence.words[1:]))
    return 6 <= len(sentence.words) <= 22 and 0.2 <= capitals / len(sentence.words) <= 0.45


def main(name: str, data: Path, work: Path) -> None:
    random.seed(0)
    torch.manual_seed(0)
    recipe, teacher = TEACHERS[name], Teacher(name)
    lessons = kind_lessons(data) if recipe.learns_kinds else []
    for language, words in recipe.words.items():
        tagged = tag_lessons(data, language, words)
        if recipe.learns_kinds:
            tagged = [_with_terms(sentence, get_language(language)) for sentence in tagged]
        lessons += tagged
    teacher.fit(lessons)
    work.mkdir(parents=True, exist_ok=True)
    torch.save(teacher.model.state_dict(), work / f"teacher-{name}.pt")
    teacher.quantise()
    for language in recipe.words:
        for file in LANGUAGES[language].held_out:
            accuracy = teacher.accuracy(treebanks.read(data, [file], language))
            print(f"{file}: {accuracy:.2%}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
