"""In an editable install, this gives the clone's `app/` the name that it has in a wheel.

It takes the place of `app/__init__.py`, which must therefore stay empty.
"""

from pathlib import Path

__path__ = [str(Path(__file__).parents[2] / "app")]
