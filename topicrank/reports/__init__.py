"""What the HTML reports share. Both keep users' text as text: by escaping, and by `head.html`."""

from collections.abc import Callable

from jinja2 import Environment, PackageLoader


def templates(**filters: Callable[..., object]) -> Environment:
    """A template goes by its path in the library, such as "evaluation/report.html"."""
    environment = Environment(
        loader=PackageLoader("topicrank", "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"thousands": "{:,}".format, **filters}
    return environment
