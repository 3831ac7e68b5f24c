import json
import os
import shutil
import subprocess

import pytest
from hypothesis import settings

from app.settings import Settings
from benchmarks.processes import TOPICRANK, RedisServer, Server, environment
from topicrank.extraction import chunks
from topicrank.extraction.extract import extract as extract_use_case
from topicrank.extraction.requests import ExtractParameters, Source
from topicrank.extraction.toolkit import Toolkit

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def require(program):
    """Skip a test that needs a missing program, except in CI, where it fails."""
    if path := shutil.which(program):
        return path
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return None


@pytest.fixture(scope="session")
def toolkit():
    return Toolkit(Settings())


@pytest.fixture(scope="session")
def extract(toolkit):
    """The extraction use case, in this process."""

    def run(text, **fields):
        parameters = ExtractParameters.model_validate(fields)
        source = Source(text, parameters.format, parameters.language)
        (outcome,) = chunks.process(
            toolkit, [(source, None)], chunks.Work(extract_use_case, parameters)
        )
        if isinstance(outcome, Exception):
            raise outcome
        return json.loads(outcome)

    return run


@pytest.fixture(scope="session")
def phrases(extract):
    return lambda text, **fields: [each["text"] for each in extract(text, **fields)["keyphrases"]]


@pytest.fixture(scope="session")
def profiles(tmp_path_factory):
    return tmp_path_factory.mktemp("profiles")


@pytest.fixture(scope="session")
def server(profiles):
    with Server(workers=2, profiles_dir=profiles) as running:
        yield running


@pytest.fixture(scope="session")
def http(server):
    return server.http


@pytest.fixture
def redis_server():
    require("redis-server")
    with RedisServer(persistent=True) as running:
        yield running


@pytest.fixture(scope="session")
def command(profiles):
    """Run `topicrank`."""

    def run(*arguments, stdin="", **overrides):
        variables = environment(**{"profiles_dir": profiles, "workers": 2, **overrides})
        return subprocess.run(
            [TOPICRANK, *map(str, arguments)],
            input=stdin,
            env=variables,
            capture_output=True,
            text=True,
            timeout=180,
        )

    return run
