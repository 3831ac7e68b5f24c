"""JSON logs on standard error, one event a line, without documents or secrets."""

import logging
import sys
import traceback
from typing import Any

import structlog
from pydantic_core import to_json
from structlog.typing import EventDict, Processor

log = structlog.get_logger()


def describe_failure(error: BaseException) -> str:
    """An exception's type and stack. Its message is left out, since it may quote a document."""
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__


def _exception_without_message(logger: Any, level: str, event: EventDict) -> EventDict:
    if (info := event.pop("exc_info", None)) and info[1]:
        event["exception"] = describe_failure(info[1])
    return event


def configure_logging(level: str) -> None:
    """Send our events, and those of libraries that use `logging`, through the same format."""
    stamps: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso"),
    ]
    structlog.configure(
        processors=[*stamps, structlog.processors.JSONRenderer(lambda event, **_: to_json(event))],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.BytesLoggerFactory(sys.stderr.buffer),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            structlog.processors.JSONRenderer(),
            foreign_pre_chain=[*stamps, _exception_without_message],
        )
    )
    # At debug level, libraries log parts of requests.
    logging.basicConfig(
        handlers=[handler], level="INFO" if level == "debug" else level.upper(), force=True
    )
    logging.captureWarnings(True)
    # It logs "discarding data" of pages that are then read another way.
    logging.getLogger("trafilatura").setLevel("CRITICAL")
    for name in ("uvicorn", "uvicorn.access"):
        logging.getLogger(name).handlers.clear()
        logging.getLogger(name).propagate = name == "uvicorn"  # We log requests ourselves.
