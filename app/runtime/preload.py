"""Imported once by the fork server, so that all workers share one loaded copy of everything."""

import gc
import signal
from contextlib import suppress

import scipy.fft
import scipy.special  # noqa: F401

import app.text.readers.markup
import app.text.readers.pdf
import app.text.readers.word  # noqa: F401
from app.errors import ServiceError
from app.runtime.worker import warm_toolkit
from app.settings import load_settings

signal.signal(signal.SIGTERM, signal.SIG_IGN)  # It ends with its parent.
gc.disable()
with suppress(ServiceError):  # Each worker meets the same error, and reports it.
    warm_toolkit(load_settings())
gc.freeze()
gc.enable()
