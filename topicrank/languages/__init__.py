"""One module for each language, named by its code and imported on first use.

To add a language, write a package with a subclass of `Language`, and an instance named `LANGUAGE`.
What the readers of files need goes in the package's module `documents`: see `wording`.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from topicrank.languages.base import Language

__all__ = ["USUAL", "Language", "all_languages", "get_language", "language_codes", "primary_subtag"]

USUAL = ("en", "fr")
"""The languages that a text is expected to be in. The first is that of a text with no sign."""


def primary_subtag(tag: str) -> str:
    """Reduce "fr-CA", "en_US" or "EN" to a language code."""
    return tag.strip().lower().replace("_", "-").partition("-")[0]


@cache
def get_language(code: str) -> Language:
    """A language without a module is neutral."""
    if code not in language_codes():
        return Language(code)
    language: Language = import_module(f"{__name__}.{code}").LANGUAGE
    return language


@cache
def all_languages() -> dict[str, Language]:
    return {code: get_language(code) for code in language_codes()}


def language_codes() -> list[str]:
    """Of those with a module. The usual ones come first, so that a new one wins no tie."""
    found = [module.name for module in iter_modules(__path__) if len(module.name) <= 3]
    return list(dict.fromkeys([*USUAL, *found]))
