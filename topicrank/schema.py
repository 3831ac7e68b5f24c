"""The base of every model that holds a caller's input."""

from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

Part = TypeVar("Part", bound=BaseModel)


class Input(BaseModel):
    """Refuses unknown fields, wrong types and NaN, rather than ignoring or coercing them."""

    model_config = ConfigDict(
        extra="forbid",
        strict=True,
        frozen=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        # Any bound makes pydantic read each string, and so refuse lone surrogates.
        str_min_length=0,
    )

    def only(self, kind: type[Part]) -> Part:
        """The fields of one of its bases, such as a request's parameters without its documents."""
        part, values = (
            kind.__new__(kind),
            {name: self.__dict__[name] for name in kind.__pydantic_fields__},
        )
        # This is how pydantic unpickles. `model_construct` takes several times as long.
        part.__setstate__(
            {
                "__dict__": values,
                "__pydantic_fields_set__": set(),
                "__pydantic_extra__": None,
                "__pydantic_private__": None,
            }
        )
        return part


_PLAINER = {
    "extra_forbidden": "unknown field; remove it or check its spelling",
    "string_unicode": "holds a lone surrogate, which is not valid Unicode; remove it",
    "model_type": "must be a JSON object",
}


def explain(error: ValidationError) -> str:
    """Name each faulty field and its fault, without repeating the input."""
    faults = []
    for fault in error.errors(include_url=False, include_input=False)[:5]:
        # Pydantic also lists the branch of a union that it tried. Ours are tagged "<like this>".
        place = ".".join(str(part)[:60] for part in fault["loc"] if not str(part).startswith("<"))
        message = _PLAINER.get(fault["type"], fault["msg"].removeprefix("Value error, "))
        faults.append(f"{place or 'input'}: {message}")
    return "; ".join(faults) + "."
