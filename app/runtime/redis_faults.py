"""Say why a call to Redis failed. Its own messages may quote a password or a document."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from redis import exceptions as errors

from topicrank.errors import BadSetting

from .logs import log

PROBE_KEYS = ("topicrank:probe", "topicrank:probe:other")
"""They lie in different slots, so a cluster refuses to touch both at once."""

_DENIED_IN_SCRIPT = re.compile("ACL failure in script|user executing the script can't")
_CLUSTER = (errors.ClusterError, errors.ClusterCrossSlotError, errors.AskError)


def wrong_setup(error: Exception) -> str | None:
    """The cause, if it is one that waiting will not mend."""
    if isinstance(error, errors.AuthenticationError | errors.AuthenticationWrongNumberOfArgsError):
        return "Redis refuses the user name or password"
    if isinstance(error, errors.NoPermissionError) or _DENIED_IN_SCRIPT.search(str(error)):
        return "Redis's ACL denies this user a command or a key that the service needs"
    if isinstance(error, _CLUSTER) or "not allowed in cluster mode" in str(error):
        return "Redis runs in cluster mode, and the service needs a single primary"
    if "DB index is out of range" in str(error):
        return "Redis has no database of that number"
    if "Error compiling script" in str(error) or "unknown command" in str(error):
        return "Redis is older than version 7, or lacks a command that the service needs"
    return None


def describe(error: Exception) -> str:
    if cause := wrong_setup(error):
        return cause
    if isinstance(error, errors.OutOfMemoryError):
        return "Redis is full"
    if "MISCONF" in str(error):
        return "Redis cannot write to its disk, which may be full"
    if isinstance(error, errors.ReadOnlyError):
        return "Redis is a read-only replica"
    if isinstance(error, errors.TimeoutError | TimeoutError):
        return "Redis does not answer in time"
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return "Redis's TLS certificate is not trusted"
    if isinstance(error, errors.ConnectionError | OSError):
        return "Redis cannot be reached"
    return f"Redis gave an error ({type(error).__name__})"


@contextmanager
def checking(setting: str) -> Iterator[None]:
    """Around the first calls to Redis. A wrong setting stops start-up, and an outage does not."""
    try:
        yield
    except (errors.RedisError, OSError) as error:
        if cause := wrong_setup(error):
            raise BadSetting(f"{setting}: {cause}.") from None
        log.warning("Redis is not available yet", setting=setting, cause=describe(error))
    except (TypeError, ValueError):  # redis-py hands the query string on to its connections.
        raise BadSetting(
            f"{setting}: its query string has an option that redis-py does not take. For TLS,"
            " write rediss://."
        ) from None
