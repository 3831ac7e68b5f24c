"""In an editable install, this stands for the clone's `topicrank/`.

That puts this folder on the path, since the root would bring `app` and `tests` with it.
"""

import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path

_spec = PathFinder.find_spec(__name__, [str(Path(__file__).parents[2])])
assert _spec and _spec.loader
sys.modules[__name__] = module_from_spec(_spec)
_spec.loader.exec_module(sys.modules[__name__])
