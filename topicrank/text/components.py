"""The bundled tokenizer and tagger as spaCy components, which `spacy.load` finds by name."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import DummyTokenizer, get_words_and_spaces, registry
from spacy.vocab import Vocab

from topicrank.languages import get_language
from topicrank.text.lexicon import Lexicon
from topicrank.text.pos import Tag
from topicrank.text.tagger import Tagger
from topicrank.text.tagger_weights import TAGGER, TaggerWeights
from topicrank.text.tokenizer import tokenize

TOKENIZER = "topicrank.Tokenizer.v1"


class TermTokenizer(DummyTokenizer):
    def __init__(self, vocab: Vocab, language: str) -> None:
        self.vocab, self.language = vocab, language

    def __call__(self, text: str) -> Doc:
        words = list(tokenize(text, self.language))
        return Doc(self.vocab, *get_words_and_spaces(words, text))


def create_tokenizer(language: str) -> Callable[[Language], TermTokenizer]:
    return lambda nlp: TermTokenizer(nlp.vocab, language)


registry.tokenizers.register(TOKENIZER, func=create_tokenizer)


@Language.factory(TAGGER, assigns=["token.pos", "token.tag"])
class TaggerComponent:
    weights: TaggerWeights

    def __init__(self, nlp: Language, name: str) -> None:
        self._language = nlp.lang or ""

    @cached_property
    def tagger(self) -> Tagger:
        return Tagger(self.weights)

    def __call__(self, doc: Doc) -> Doc:
        lexicon = Lexicon(get_language(self._language), self.tagger)
        lexicon.tag(tokens := lexicon.tokens_of([token.text for token in doc]))
        for token, tag in zip(doc, map(Tag, tokens.tags), strict=False):
            token.tag_, token.pos_ = tag.name, tag.universal
        return doc

    def to_disk(self, path: Path, exclude: tuple[str, ...] = ()) -> None:
        self.weights.save(path)

    def from_disk(self, path: Path, exclude: tuple[str, ...] = ()) -> "TaggerComponent":
        self.weights = TaggerWeights.load(path)
        return self
