"""The process that workers are forked from. This module imports nothing slow."""

import multiprocessing
import os
import sys
from multiprocessing import forkserver
from multiprocessing.context import ForkServerContext


def start_loading() -> ForkServerContext:
    """Start the fork server if need be. It loads the pipelines, in the background."""
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    # It must import from where this process does. As `python -c`, it would search the current
    # folder, and miss a folder that uvicorn has added.
    os.environ.update(PYTHONSAFEPATH="1", PYTHONPATH=os.pathsep.join(sys.path))
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([f"{__package__}.preload"])
    try:
        forkserver.ensure_running()
    except OSError as error:
        from topicrank.errors import BadSetting

        raise BadSetting(
            f"The workers cannot start: {error.strerror or error}. Check that TMPDIR names a"
            " folder that can be written to, and has room."
        ) from None
    return context
