"""The spaCy component: after `nlp.add_pipe("topicrank")`, each `Doc` has `doc._.keyphrases`.

spaCy imports this module through an entry point. The component reads the `Doc`'s text with our own
tokenizer and tagger, so it needs nothing of the pipeline, and gives what `topicrank.extract` gives.
"""

from dataclasses import dataclass, fields
from inspect import Parameter, Signature
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from topicrank.extraction.requests import ExtractParameters
from topicrank.extraction.results import Extraction, Keyphrase
from topicrank.extractor import Extractor
from topicrank.schema import from_json, to_json, validate
from topicrank.text.pipelines import BUNDLED

NAME, UNIQUE_NAME = "topicrank", "topicrank_keyphrases"
_FIXED = ("format", "offset_unit")  # Spans need offsets into the Doc's own text.
_CONFIG = ["profiles_dir", *(name for name in ExtractParameters.model_fields if name not in _FIXED)]


@dataclass(slots=True)
class KeyphraseWithSpans(Keyphrase):
    spans: list[Span]
    """For each occurrence, the `Doc`'s tokens that cover it."""


class KeyphraseComponent:
    def __init__(self, arguments: Any, profiles_dir: str) -> None:
        validate(ExtractParameters, arguments)  # Fail now, and not on the first Doc.
        self._arguments, self._extractor = arguments, Extractor(profiles_dir=profiles_dir)

    def __call__(self, doc: Doc) -> Doc:
        # Kept as JSON, so that the Doc can be saved, or sent to another process.
        doc.user_data[UNIQUE_NAME] = to_json(self._extractor.extract(doc.text, **self._arguments))
        return doc


def _keyphrases(doc: Doc) -> list[KeyphraseWithSpans] | None:
    if UNIQUE_NAME not in doc.user_data:
        return None
    keyphrases = from_json(Extraction, doc.user_data[UNIQUE_NAME]).keyphrases
    return [_with_spans(keyphrase, doc) for keyphrase in keyphrases]


def _with_spans(keyphrase: Keyphrase, doc: Doc) -> KeyphraseWithSpans:
    spans = (
        doc.char_span(each.start, each.end, alignment_mode="expand")
        for each in keyphrase.occurrences
    )
    values = {field.name: getattr(keyphrase, field.name) for field in fields(keyphrase)}
    values["display"] = keyphrase.display or keyphrase.text  # An earlier version saved none.
    return KeyphraseWithSpans(**values, spans=[span for span in spans if span is not None])


def create_component(nlp: Language, name: str, **config: Any) -> KeyphraseComponent:
    given = {setting: value for setting, value in config.items() if value is not None}
    profiles_dir = given.pop("profiles_dir", "profiles")
    language = nlp.lang if nlp.lang in BUNDLED else "auto"
    return KeyphraseComponent({"language": language} | given, profiles_dir)


def _register() -> None:
    # spaCy checks a config against the factory's signature, so spell `**config` out there.
    create_component.__signature__ = Signature(  # type: ignore[attr-defined]
        [
            Parameter(name, Parameter.KEYWORD_ONLY, default=None)
            for name in ("nlp", "name", *_CONFIG)
        ]
    )
    Language.factory(UNIQUE_NAME, assigns=["doc._.keyphrases"], func=create_component)
    if not Doc.has_extension("keyphrases"):
        Doc.set_extension("keyphrases", getter=_keyphrases)
    # pytextrank has a "topicrank" factory too, and spaCy raises on a second of one name. So leave
    # it the name if it came first, and else take it for each language, which does not clash.
    if not Language.has_factory(NAME):
        for code in (*BUNDLED, "xx"):  # With stand-ins, since spaCy's classes are slow to import.
            language: Any = type(code, (Language,), {"lang": code})
            language.factory(NAME, assigns=["doc._.keyphrases"], func=create_component)


_register()
