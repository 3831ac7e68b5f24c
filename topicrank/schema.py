"""How a caller's input is checked, and how results are written as JSON."""

import operator
from functools import cache, partial
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, model_validator
from pydantic.json_schema import SkipJsonSchema

from topicrank.errors import InvalidInput
from topicrank.turns import in_turn

T = TypeVar("T")
Model = TypeVar("Model", bound=BaseModel)

Omittable = Annotated[T | SkipJsonSchema[None], Field(exclude_if=partial(operator.is_, None))]
"""A field of a result that its JSON leaves out when it is None."""

OmittedIfEmpty = Annotated[list[T], Field(exclude_if=operator.not_)]
"""A list in a result that its JSON leaves out when it is empty."""


class Input(BaseModel):
    """Refuses unknown fields, wrong types and NaN, rather than ignoring or coercing them."""

    model_config = ConfigDict(
        extra="forbid",
        strict=True,
        frozen=True,
        allow_inf_nan=False,
        # Any bound makes pydantic read each string, and so refuse lone surrogates.
        str_min_length=0,
    )

    @model_validator(mode="before")
    @classmethod
    def _refuse_a_map(cls, fields: Any) -> Any:
        """Pydantic would describe each key of an `{id: text}` map as an unknown field."""
        if isinstance(fields, dict) and len(fields) > 100:
            raise ValueError(f"has {len(fields):,} fields, which is not the shape expected here")
        return fields


def validate(kind: type[Model], fields: object) -> Model:
    """Check a caller's fields, or raise an error that names each faulty one."""
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise InvalidInput(_explain(error)) from None


_PLAINER = {
    "extra_forbidden": "unknown field; remove it or check its spelling",
    "string_unicode": "holds a lone surrogate, which is not valid Unicode; remove it",
    "model_type": "must be a JSON object",
}


def _explain(error: ValidationError) -> str:
    """Name each faulty field and its fault, without repeating the input."""
    faults = []
    for fault in error.errors(include_url=False, include_input=False)[:5]:
        # Pydantic also lists the branch of a union that it tried. Ours are tagged "<like this>".
        place = ".".join(str(part)[:60] for part in fault["loc"] if not str(part).startswith("<"))
        message = _PLAINER.get(fault["type"], fault["msg"].removeprefix("Value error, "))
        faults.append(f"{place or 'input'}: {message}")
    return "; ".join(faults) + "."


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return in_turn(TypeAdapter, kind)  # The first imports more of pydantic.


def to_json(result: object) -> bytes:
    """A result as the service would send it: JSON in UTF-8."""
    kind: type = type(result)
    return _adapter(kind).serializer.to_json(result)


def from_json(kind: type[T], content: bytes) -> T:
    """Read back what `to_json` wrote."""
    plain: type = kind
    result: T = _adapter(plain).validate_json(content)
    return result
