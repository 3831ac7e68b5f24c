"""One module for each language, named by its code and imported on first use.

To add a language, write a module with a subclass of `Language`, and an instance named `LANGUAGE`.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from topicrank.languages.base import Language

__all__ = ["Language", "get_language"]


@cache
def get_language(code: str) -> Language:
    """A language without a module is neutral."""
    if len(code) > 3 or code not in (module.name for module in iter_modules(__path__)):
        return Language(code)
    language: Language = import_module(f"{__name__}.{code}").LANGUAGE
    return language
