"""Installed from a wheel, all must work in a folder that has an app.py of its own."""

import json
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from benchmarks.processes import ROOT, Server, environment
from tests.samples import texts
from tests.test_cli import write_lines


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """A new environment with our wheel, which borrows this one's other packages."""
    folder = tmp_path_factory.mktemp("installed")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    venv.create(folder)
    install = ["--python", folder / "bin/python", "install", "--no-deps", "--no-index"]
    subprocess.run(
        [sys.executable, "-m", "pip", *install, *folder.glob("*.whl")],
        check=True,
        capture_output=True,
    )
    (packages,) = folder.glob("lib/python*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    return folder / "bin"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "app.py").write_text("open('ran', 'w')\nraise SystemExit('the user’s app.py ran')")
    yield tmp_path
    assert not (tmp_path / "ran").exists()


def output(*command, folder):
    variables = environment(workers=2)
    return subprocess.check_output(command, cwd=folder, env=variables, text=True, timeout=120)


def test_the_library_and_the_component(programs, project):
    code = """if True:
        import sys, spacy
        nlp = spacy.blank("en")
        nlp.add_pipe("topicrank")
        print(nlp("Solar panels")._.keyphrases[0].spans[0])
        import topicrank
        print(topicrank.extract("Énergie solaire", method="neural").keyphrases[0].text)
        print({"app", "fastapi", "redis"} & set(sys.modules), topicrank.__file__, sep="\\n")
    """
    *printed, file = output(programs / "python", "-c", code, folder=project).splitlines()
    assert printed == ["Solar panels", "Énergie solaire", "set()"]
    assert Path(file).is_relative_to(programs.parent)


def test_the_command_with_enough_work_for_a_pool(programs, project):
    path = write_lines(project / "a.jsonl", texts(1000))
    lines = output(programs / "topicrank", "extract", path, "--json", folder=project).splitlines()
    assert [bool(json.loads(line)["keyphrases"]) for line in lines] == [True] * 1000


def test_the_service(programs, project):
    with Server([str(programs / "topicrank"), "serve"], folder=project, workers=1) as server:
        result = server.http.post("/extract", json={"text": "Solar panels"}).json()
        assert result["keyphrases"][0]["text"] == "Solar panels"
        assert server.http.get("/playground/main.js").status_code == 200
