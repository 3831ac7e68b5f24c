"""Cut the encoder's vocabulary of 100 languages down to the pieces that the bundled ones use.

python -m recipes.pieces DATA
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from sentencepiece import SentencePieceProcessor
from sentencepiece.sentencepiece_model_pb2 import ModelProto  # type: ignore[attr-defined]
from transformers import AutoModel

from recipes import texts
from recipes.languages import LANGUAGES
from recipes.neural.recipe import REVISION, SOURCE
from topicrank.word_pieces import BUNDLED_PIECES, WordPieces

PIECES = 80_000
"""To keep, of 250,000. SentencePiece spells a piece that was cut with shorter ones."""
_SPECIAL_ROWS = [3, 0, 2]
"""SentencePiece numbers <unk>, <s> and </s> from 0. XLM-R's embeddings have them in these rows,
and every other piece in the row after its number."""
_OPENING = 6000  # characters of each text, so that long papers do not outvote the rest


def uses_of_pieces(data: Path, whole: SentencePieceProcessor) -> Counter[int]:
    """How many texts hold each."""
    return Counter(
        piece
        for recipe in LANGUAGES.values()
        for source in {*recipe.texts, *recipe.named}
        for record in texts.records(data, source)
        for piece in set(whole.encode(record["text"][:_OPENING]))
    )


def main(data: Path) -> None:
    """Keep every Latin or Greek letter, the commonest pieces, and then others in our alphabets."""
    file = Path(hf_hub_download(SOURCE, "sentencepiece.bpe.model", revision=REVISION))
    whole, model = SentencePieceProcessor(str(file)), ModelProto.FromString(file.read_bytes())
    uses = uses_of_pieces(data, whole)

    def priority(number: int) -> tuple[bool, int, bool]:
        written = model.pieces[number].piece.lstrip("▁")
        is_needed = number < len(_SPECIAL_ROWS) or (len(written) <= 1 and written < "\u0400")
        return is_needed, uses[number], max(written, default="") <= "ÿ"

    kept = sorted(sorted(range(len(whole)), key=priority, reverse=True)[:PIECES])
    pieces = [model.pieces[number] for number in kept]
    del model.pieces[:]
    model.pieces.extend(pieces)

    rows = _SPECIAL_ROWS + [number + 1 for number in kept[len(_SPECIAL_ROWS) :]]
    table = AutoModel.from_pretrained(SOURCE, revision=REVISION).get_input_embeddings()
    vectors = table.weight[rows].detach().float().numpy()
    scales = np.abs(vectors).max(axis=1) / 127
    tokenizer = SentencePieceProcessor(model_proto=model.SerializeToString())
    rounded = (vectors / scales[:, None]).round().astype(np.int8)
    WordPieces(tokenizer, rounded, scales).save(BUNDLED_PIECES)
    print(f"The texts use {len(uses)} pieces.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
