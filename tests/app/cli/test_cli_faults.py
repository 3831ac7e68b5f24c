"""The command on a full disk, and under Ctrl-C."""

import json
import os
import pty
import resource
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import topicrank
from benchmarks.processes import TOPICRANK, environment, wait_for
from tests.app.cli.test_cli import write_lines
from tests.documents.test_folders import shell
from tests.samples import corpus
from topicrank.extraction import spool

FULL = "cannot be written: No space left on device.\n"


@pytest.mark.parametrize(
    ("arguments", "documents"),
    [
        ("extract a.jsonl", 3),
        ("extract a.jsonl --json", 900),
        ("extract a.jsonl --csv", 900),
        ("themes a.jsonl", 3),
        ("evaluate a.jsonl", 3),
        ("evaluate a.jsonl --json", 3),
        ("train a.jsonl --profile mine", 3),
        ("--help", 0),
    ],
)
def test_full_standard_output_gets_one_line(tmp_path, arguments, documents):
    write_lines(tmp_path / "a.jsonl", corpus(documents))
    done = shell(f"topicrank {arguments} > /dev/full", tmp_path)
    assert (done.returncode, done.stderr) == (2, f"Standard output {FULL}")


@pytest.mark.parametrize("name", ["themes", "evaluate"])
def test_a_full_disk_under_the_report_gets_one_line_and_the_result_is_printed(tmp_path, name):
    write_lines(tmp_path / "a.jsonl", corpus(3))
    done = shell(f"topicrank {name} a.jsonl --json --report /dev/full", tmp_path)
    assert (done.returncode, done.stderr) == (2, f"/dev/full: {FULL}")
    assert json.loads(done.stdout)


@pytest.mark.parametrize("documents", [3, 900])
def test_a_reader_that_leaves_gets_no_complaint(tmp_path, documents):
    write_lines(tmp_path / "a.jsonl", corpus(documents))
    assert shell("topicrank extract a.jsonl --json | true", tmp_path).stderr == ""


@pytest.mark.parametrize("documents", [2, 50], ids=["in the last write", "midway"])
def test_a_temporary_file_that_cannot_grow_is_a_clear_error(monkeypatch, documents):
    monkeypatch.setattr(spool, "_IN_MEMORY", 100)
    topicrank.themes(corpus(2))  # It loads the models.
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        with pytest.raises(topicrank.TooLarge, match="Point TMPDIR at a folder with more room"):
            topicrank.themes(corpus(documents))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_service_without_room_for_its_socket_gets_one_line(tmp_path):
    done = shell("ulimit -f 0; topicrank serve --port 0", tmp_path)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and "Check that TMPDIR" in line


def is_reading_its_input(process):
    """Linux shows the call that a process waits in, whose first argument is then 0."""
    call = Path(f"/proc/{process.pid}/syscall").read_text().split()
    return call[1:2] == ["0x0"] and process.status() == psutil.STATUS_SLEEPING


@pytest.mark.parametrize(
    ("arguments", "sent"),
    [
        ("extract -", None),
        ("extract -", 0),
        ("extract - --json", 1500),
        ("themes -", 1500),
        ("evaluate -", 3),
        ("train - --profile mine", 1500),
    ],
)
def test_ctrl_c_stops_a_command_that_waits_for_input(tmp_path, arguments, sent):
    """It waits on a terminal, or on a pipe that has brought some documents."""
    ours, theirs = pty.openpty() if sent is None else reversed(os.pipe())
    process = psutil.Popen(
        [TOPICRANK, *arguments.split()],
        stdin=theirs,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        cwd=tmp_path,
        env=environment(workers=2),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(theirs)
    with process, os.fdopen(ours, "w") as keyboard:
        keyboard.writelines(json.dumps(each) + "\n" for each in corpus(sent or 0))
        keyboard.flush()
        wait_for(lambda: is_reading_its_input(process))
        workers = process.children()
        os.killpg(process.pid, signal.SIGINT)
        _, complaints = process.communicate(timeout=60)
    assert (process.returncode, complaints) == (130, b"")
    assert len(workers) == (2 if sent == 1500 else 0)
    assert not any(worker.is_running() for worker in workers)


def test_ctrl_c_is_not_lost_while_a_worker_is_forked(tmp_path):
    write_lines(tmp_path / "a.jsonl", corpus(900))
    program = """if True:
        import os, signal
        from app.cli.main import main
        signal.signal(signal.SIGINT, signal.default_int_handler)
        os.register_at_fork(after_in_parent=lambda: signal.raise_signal(signal.SIGINT))
        main()"""
    arguments = [sys.executable, "-c", program, "extract", tmp_path / "a.jsonl"]
    done = subprocess.run(arguments, env=environment(workers=2), capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")
