"""What French, Spanish, Italian and Portuguese have in common."""

from typing import TYPE_CHECKING

from topicrank.languages.base import Language
from topicrank.text import pos, traits

if TYPE_CHECKING:
    from topicrank.text.tokens import Tokens


class Romance(Language):
    plural_endings: tuple[str, ...] = ("s",)

    def takes_common_noun(self, tokens: "Tokens", at: int) -> bool:
        """Only a name's first word needs a capital: "Corte dei conti"."""
        return tokens.has(at, traits.NAME_HEAD) and tokens.is_name(at)

    def is_unlisted_title(self, tokens: "Tokens", at: int) -> bool:
        """An article shows one: "le Belge Tom Cox"."""
        return tokens.tags[at - 1] == pos.DET

    def is_date(self, tokens: "Tokens", at: int) -> bool:
        """Some write months with a capital, so it takes more to make a name: "Rio de Janeiro"."""
        before = at - 1 - tokens.has(at - 1, traits.LINK)
        is_beside_name = tokens.is_name(before) or tokens.is_name(at + 1)
        return not (tokens.is_name(at) and is_beside_name)

    def counts_next_word(self, tokens: "Tokens", at: int) -> bool:
        """It does if that is a plural: "En France 20 écoles ferment"."""
        is_plural = tokens.written(at + 1).endswith(self.plural_endings)
        return is_plural and tokens.tags[at + 1] == pos.NOUN
