"""One module for each language, named by its code and imported on first use.

To add a language, write a package with a subclass of `Language`, and an instance named `LANGUAGE`.
What the readers of files need goes in the package's module `documents`: see `wording`.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from topicrank.languages.base import Language

__all__ = ["Language", "all_languages", "get_language", "primary_subtag"]

_FIRST = ("en", "fr")


def primary_subtag(tag: str) -> str:
    """Reduce "fr-CA", "en_US" or "EN" to a language code."""
    return tag.strip().lower().replace("_", "-").partition("-")[0]


@cache
def get_language(code: str) -> Language:
    """A language without a module is neutral."""
    if code not in _codes():
        return Language(code)
    language: Language = import_module(f"{__name__}.{code}").LANGUAGE
    return language


@cache
def all_languages() -> dict[str, Language]:
    """Those with a module, by code. The oldest come first, so that a new one wins no tie."""
    return {code: get_language(code) for code in (*_FIRST, *_codes())}


def _codes() -> list[str]:
    return [module.name for module in iter_modules(__path__) if len(module.name) <= 3]
