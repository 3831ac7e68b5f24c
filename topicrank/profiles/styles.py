"""The ways in which people label documents. A profile stores the one that suits it."""

from typing import Literal, get_args

LabellingStyle = Literal["tags", "keywords", "phrases"]
Style = Literal["auto", LabellingStyle]
LABELLING_STYLES: tuple[LabellingStyle, ...] = get_args(LabellingStyle)
STYLES: tuple[Style, ...] = get_args(Style)
