"""Cut the encoder's vocabulary of 100 languages down to the pieces that our two use."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from huggingface_hub import hf_hub_download
from sentencepiece import SentencePieceProcessor
from sentencepiece.sentencepiece_model_pb2 import ModelProto  # type: ignore[attr-defined]

from recipes.neural.recipe import PIECES, REVISION, SOURCE

_SPECIAL_ROWS = [3, 0, 2]
"""SentencePiece numbers <unk>, <s> and </s> from 0. XLM-R's embeddings have them in these rows,
and every other piece in the row after its number."""
_OPENING = 6000  # characters of each text, so that long papers do not outvote the rest


class Pieces(NamedTuple):
    model: bytes
    """For SentencePiece. It spells a piece that was cut with shorter ones."""
    rows: list[int]
    """By piece: its row in the source's embeddings."""

    def tokenizer(self) -> SentencePieceProcessor:
        return SentencePieceProcessor(model_proto=self.model)


def commonest_pieces(texts: Iterable[str]) -> Pieces:
    """Those that the most texts hold, and every Latin or Greek letter."""
    file = Path(hf_hub_download(SOURCE, "sentencepiece.bpe.model", revision=REVISION))
    whole, model = SentencePieceProcessor(str(file)), ModelProto.FromString(file.read_bytes())
    uses = Counter(piece for text in texts for piece in set(whole.encode(text[:_OPENING])))

    def priority(number: int) -> tuple[bool, int]:
        written = model.pieces[number].piece.lstrip("▁")
        is_needed = number < len(_SPECIAL_ROWS) or (len(written) <= 1 and written < "\u0400")
        return is_needed, uses[number]

    kept = sorted(sorted(range(len(whole)), key=priority, reverse=True)[:PIECES])
    pieces = [model.pieces[number] for number in kept]
    del model.pieces[:]
    model.pieces.extend(pieces)
    rows = _SPECIAL_ROWS + [number + 1 for number in kept[len(_SPECIAL_ROWS) :]]
    return Pieces(model.SerializeToString(), rows)
