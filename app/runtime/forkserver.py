"""The process that workers are forked from. This module imports nothing slow."""

import multiprocessing
import os
import sys

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
"""False on Windows."""


def require_fork(command: str) -> None:
    if not CAN_FORK:
        raise SystemExit(
            f"`topicrank {command}` needs Linux or macOS. On Windows, run it in WSL or in Docker."
        )


def prepare_environment() -> None:
    """For a new interpreter, which must import from where this one does.

    As `python -c`, it would search the current folder, and miss a folder that uvicorn has added.
    """
    os.environ.update(PYTHONSAFEPATH="1", PYTHONPATH=os.pathsep.join(sys.path))
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")


def start_loading() -> None:
    """Start the fork server if need be. It loads the pipelines, in the background."""
    from multiprocessing import forkserver

    prepare_environment()
    forkserver.set_forkserver_preload([f"{__package__}.preload"])
    try:
        forkserver.ensure_running()
    except OSError as error:
        from topicrank.errors import BadSetting

        raise BadSetting(
            f"The workers cannot start: {error.strerror or error}. Check that TMPDIR names a"
            " folder that can be written to, and has room."
        ) from None
