"""The process that workers are forked from. This module imports nothing slow."""

import multiprocessing
import os
from multiprocessing import forkserver
from multiprocessing.context import ForkServerContext


def start_loading() -> ForkServerContext:
    """Start the fork server if need be. It loads the pipelines, in the background."""
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    # It starts as `python -c`, which would otherwise import an app.py from the current folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["app.runtime.preload"])
    try:
        forkserver.ensure_running()
    except OSError as error:
        from topicrank.errors import BadSetting

        raise BadSetting(
            f"The workers cannot start: {error.strerror or error}. Check that TMPDIR names a"
            " folder that can be written to, and has room."
        ) from None
    return context
