"""What a phrase may stand for: a keyphrase's `type`."""

from typing import Literal, get_args

Kind = Literal["term", "name", "person", "organisation", "place"]
"""A `name` is that of anything else, such as a product or an event."""

KINDS: tuple[Kind, ...] = get_args(Kind)
TERM, NAME, PERSON, ORGANISATION, PLACE = range(len(KINDS))
