"""Fine-tune a transformer on the treebanks, and let it tag plain text for the student.

python -m recipes.teacher LANGUAGE DATA WORK
"""

import random
import sys
from itertools import islice
from pathlib import Path

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer, BatchEncoding

from recipes import treebanks
from recipes.augmentation import title_case
from recipes.headlines import HeadlineWriter
from recipes.treebanks import Sentence
from topicrank.text.pos import LAST_NOMINAL, Tag

# Parts of speech are settled in an encoder's lower layers, so the upper ones are cut off.
ENCODERS = {"en": "FacebookAI/roberta-base", "fr": "FacebookAI/xlm-roberta-base"}
LAYERS = {"en": 8, "fr": 6}
EPOCHS = {"en": 1, "fr": 2}


class Teacher:
    def __init__(self, language: str) -> None:
        name = ENCODERS[language]
        self.pieces = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
        self.model = AutoModelForTokenClassification.from_pretrained(
            name,
            num_labels=len(Tag),
            num_hidden_layers=LAYERS[language],
            attn_implementation="eager",  # the fastest to train on a CPU
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
        )
        self.model.base_model.embeddings.requires_grad_(False)

    @classmethod
    def load(cls, language: str, work: Path) -> "Teacher":
        teacher = cls(language)
        teacher.model.load_state_dict(torch.load(work / f"teacher-{language}.pt"))
        teacher.quantise()
        return teacher

    def _encode(self, sentences: list[Sentence], **options: object) -> BatchEncoding:
        words = [[word.replace("’", "'")[:30] for word in s.words] for s in sentences]
        return self.pieces(words, is_split_into_words=True, **options)

    def _batches(self, sentences: list[Sentence], pieces: int) -> list[list[Sentence]]:
        """Shuffled batches of sentences of like length."""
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

    def fit(self, epochs: list[list[Sentence]]) -> None:
        batches = [batch for sentences in epochs for batch in self._batches(sentences, 600)]
        weights = [weight for weight in self.model.parameters() if weight.requires_grad]
        optimiser = torch.optim.AdamW(weights, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, 1.2e-4, len(batches), pct_start=0.08, anneal_strategy="linear"
        )
        self.model.train()
        for step, batch in enumerate(batches):
            with torch.autocast("cpu", torch.bfloat16):
                logits = self._logits(batch)
            gold = torch.tensor([tag for sentence in batch for tag in sentence.tags])
            loss = torch.nn.functional.cross_entropy(logits, gold)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            if step % 100 == 0:
                print(f"step {step}/{len(batches)}, loss {loss.item():.3f}", flush=True)
        self.model.eval()

    @torch.no_grad()
    def word_vectors(self, words: list[str]) -> torch.Tensor:
        """What the encoder knows of each word out of context: the mean of its pieces' vectors."""
        pieces = self._encode([Sentence([word], []) for word in words], add_special_tokens=False)
        table = self.model.get_input_embeddings().weight
        return torch.stack([table[ids].sum(0) / max(len(ids), 1) for ids in pieces["input_ids"]])

    def quantise(self) -> None:
        """Eight-bit weights tag about twice as fast."""
        linear = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
        torch.ao.quantization.quantize_dynamic(self.model, linear, inplace=True)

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
        for batch in self._batches(tagged, 400):
            tags = iter(self._logits(batch).argmax(1).tolist())
            for sentence in batch:
                sentence.tags.extend(islice(tags, len(sentence.words)))
        return tagged


def lessons(sentences: list[Sentence], headlines: list[Sentence]) -> list[Sentence]:
    """One epoch's sentences and headlines, some of them in Title Case."""
    return [
        title_case(sentence) if random.random() < share else sentence
        for group, share in ((sentences, 0.04), (headlines, 0.3))
        for sentence in group
    ]


def main(language: str, data: Path, work: Path) -> None:
    random.seed(0)
    torch.manual_seed(0)
    gold = treebanks.read(data, treebanks.TRAIN[language], language)
    writer = HeadlineWriter(language, gold, treebanks.verb_lemmas(data, treebanks.TRAIN[language]))
    teacher = Teacher(language)
    teacher.fit(
        [lessons(gold, writer.headlines() + writer.headlines()) for _ in range(EPOCHS[language])]
    )
    work.mkdir(parents=True, exist_ok=True)
    torch.save(teacher.model.state_dict(), work / f"teacher-{language}.pt")
    teacher.quantise()
    for name in treebanks.DEV[language] + treebanks.HELD_OUT[language]:
        print(f"{name}: {teacher.accuracy(treebanks.read(data, [name], language)):.2%}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
