"""However it is installed, all must work in a project that has an `app` of its own."""

import json
import site
import subprocess
import sys
import sysconfig
import tarfile
import venv
from importlib.metadata import distributions
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

import topicrank
from benchmarks.processes import ROOT, Server, environment
from tests.app.cli.test_cli import write_lines
from tests.samples import texts


def output(*command, folder, **variables):
    variables = {**environment(workers=2), "PYTHONPATH": "", **variables}
    return subprocess.check_output(command, cwd=folder, env=variables, text=True, timeout=900)


def build(source, target, folder, **variables):
    command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder]
    output(*command, folder=source, **variables)
    (built,) = folder.iterdir()
    return built


def install(wheel, folder):
    """Gives the programs of a new environment, which borrows this one's other packages."""
    venv.create(folder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    output(*pip, "install", "--no-deps", "--no-index", wheel, folder=folder)
    (packages,) = folder.glob("lib/python*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    return folder / "bin"


def names_in(wheel):
    with ZipFile(wheel) as archive:
        return set(archive.namelist())


def compiled_among(names):
    return [name for name in names if name.endswith((".so", ".pyd"))]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """It is quick to build where `make` has compiled the modules already."""
    return build(ROOT, "wheel", tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The source distribution, unpacked."""
    with tarfile.open(build(ROOT, "sdist", tmp_path_factory.mktemp("sdist"))) as archive:
        assert not compiled_among(archive.getnames())
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # From Python 3.11.4.
        archive.extractall(folder := tmp_path_factory.mktemp("source"))
    (unpacked,) = folder.iterdir()
    return unpacked


@pytest.fixture(scope="module", params=["wheel", "editable"])
def programs(request, tmp_path_factory):
    if request.param == "wheel":
        built = request.getfixturevalue("wheel")
    else:
        source, folder = request.getfixturevalue("source"), tmp_path_factory.mktemp("editable")
        built = build(source, "wheel:editable", folder, CC="no-such-compiler")
    return install(built, tmp_path_factory.mktemp("installed"))


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    (tmp_path / "app.py").write_text("open('ran', 'w')\nraise SystemExit('the user’s app.py ran')")
    yield tmp_path
    assert not (tmp_path / "ran").exists()


def test_the_library_and_the_component(programs, project):
    code = """if True:
        import sys, spacy
        nlp = spacy.blank("en")
        nlp.add_pipe("topicrank")
        print(nlp("Solar panels")._.keyphrases[0].spans[0])
        import topicrank
        print(topicrank.extract("Énergie solaire", method="neural").keyphrases[0].text)
        print({"topicrank_service", "fastapi", "redis"} & set(sys.modules))
        print(topicrank.__file__)
    """
    *printed, file = output(programs / "python", "-c", code, folder=project).splitlines()
    assert printed == ["Solar panels", "Énergie solaire", "set()"]
    assert not Path(file).is_relative_to(ROOT)


def test_the_command_with_enough_work_for_a_pool(programs, project):
    path = write_lines(project / "a.jsonl", texts(1000))
    lines = output(programs / "topicrank", "extract", path, "--json", folder=project).splitlines()
    assert [bool(json.loads(line)["keyphrases"]) for line in lines] == [True] * 1000


def test_the_service(programs, project):
    with Server([str(programs / "topicrank"), "serve"], folder=project, workers=1) as server:
        result = server.http.post("/extract", json={"text": "Solar panels"}).json()
        assert result["keyphrases"][0]["text"] == "Solar panels"
        assert server.http.get("/playground/main.js").status_code == 200


def test_a_projects_own_app_is_the_one_served(programs, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    (tmp_path / "app").mkdir()  # It has no __init__.py, so any installed `app` would come first.
    (tmp_path / "app/main.py").write_text(
        "import fastapi\napp = fastapi.FastAPI()\napp.get('/readyz')(lambda: 'their own')"
    )
    command = [str(programs / "python"), "-m", "uvicorn"]
    with Server([*command, "app.main:app"], folder=tmp_path) as server:
        assert server.http.get("/readyz").json() == "their own"
    with Server([*command, "topicrank_service.main:app"], folder=tmp_path, workers=1) as server:
        assert server.http.post("/extract", json={"text": "Solar panels"}).json()["keyphrases"]


def test_a_compiled_wheel_names_its_platform_and_keeps_its_sources(wheel, tmp_path):
    if not topicrank.COMPILED:
        pytest.skip("topicrank is not compiled")
    platform = sysconfig.get_platform().split("-")[-1]
    assert wheel.name.endswith(f"{platform}.whl")
    assert f"-cp{sysconfig.get_config_var('py_version_nodot')}-" in wheel.name
    names = names_in(wheel)
    without_source = {name.partition(".")[0] + ".py" for name in compiled_among(names)} - names
    assert without_source == {"topicrank/_cython_runtime.py"}

    code = """if True:
        import topicrank
        from importlib.metadata import version
        print(topicrank.COMPILED, topicrank.__version__ == version("topicrank-service"))
    """
    programs = install(wheel, tmp_path / "installed")
    assert output(programs / "python", "-c", code, folder=tmp_path) == "True True\n"


@pytest.mark.parametrize(
    "variables",
    [{"CC": "no-such-compiler"}, {"CC": "false"}, {"CFLAGS": "-nostdinc"}],
    ids=["no compiler", "a failing compiler", "no headers"],
)
def test_a_wheel_that_cannot_be_compiled_is_plain_python(source, tmp_path, variables):
    (source / "topicrank/hashing.cpython-39-x86_64-linux-gnu.so").write_text("stale")
    (source / ".gitignore").unlink(missing_ok=True)  # The image's build has none.
    wheel = build(source, "wheel", tmp_path, **variables)
    assert wheel.name.endswith("-py3-none-any.whl")
    names = names_in(wheel)
    assert not compiled_among(names)
    assert {name.partition("/")[0] for name in names if ".dist-info" not in name} == {
        "topicrank",
        "topicrank_service",
    }


def test_nothing_for_unix_alone_or_for_building_is_required_on_windows(wheel):
    (metadata,) = distributions(name="topicrank-service", path=[str(wheel)])
    windows = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt", "extra": ""}
    required = {
        each.name
        for each in map(Requirement, metadata.requires)
        if each.marker is None or each.marker.evaluate(windows)
    }
    assert "numpy" in required
    assert required.isdisjoint({"uvloop", "cython", "setuptools"})
