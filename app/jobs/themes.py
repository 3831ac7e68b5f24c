"""The merge of a themes job. It runs in a worker process, and reads a chunk at a time."""

from itertools import chain

from redis import RedisError

from topicrank.schema import to_json
from topicrank.theme_analysis.merge import find_themes
from topicrank.theme_analysis.requests import ThemesParameters
from topicrank.theme_analysis.spool import from_lines

from ..settings import Settings
from .queue import connect
from .store import JobRecord, JobStore


def merge_themes(
    settings: Settings, job: JobRecord, parameters: ThemesParameters
) -> bytes | RedisError:
    """The pool raises an error that is returned, so the job waits for Redis and does not fail."""
    try:
        with connect(settings) as redis:
            store = JobStore(redis, settings.job_ttl)
            themes = find_themes(
                lambda: from_lines(chain.from_iterable(store.results(job))), parameters
            )
        return to_json(themes)
    except RedisError as error:
        return error
