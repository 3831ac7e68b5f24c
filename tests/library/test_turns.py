"""The library beside a program's threads, forks and BLAS setting."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import topicrank
from tests.documents.sheet_files import xlsx
from tests.samples import ENGLISH, pdf
from topicrank.extraction.extract import EXTRACTION

FORKING_PROGRAM = """if True:
    import faulthandler, os, sys, threading, time
    from pathlib import Path
    import topicrank
    from threadpoolctl import ThreadpoolController

    def everything():
        records = [{"text": "Solar panels", "keyphrases": ["panels"], "group": at} for at in (1, 2)]
        results = [
            *topicrank.extract_many(Path(sys.argv[1]), method="learned"),
            topicrank.evaluate(records, method=["topicrank", "tfidf"], collection="bundled"),
            topicrank.themes(records),
        ]
        return hash(tuple(map(topicrank.to_json, results)))

    def pause_in_imports(event, details):
        '''Let the main thread fork while this one holds the lock of a module.'''
        if event == "exec" and os.getpid() == parent:
            for name in [each for each in slow if details[0].co_filename.endswith(each)]:
                slow.remove(name)
                may_fork.release()
                time.sleep(0.3)

    def keep_busy():
        try:
            answers.append(everything())
        finally:
            is_warm.set()
            may_fork.release()
        while not is_over.is_set():
            everything()

    def fork():
        if child := os.fork():
            assert os.waitpid(child, 0)[1] == 0
            return
        faulthandler.dump_traceback_later(60, exit=True)
        print(blas.info()[0]["num_threads"] == blas_threads, everything(), flush=True)
        os._exit(0)

    slow = ["pypdfium2/__init__.py", "workbooks/xlsx.py", "pydantic/dataclasses.py"]
    slow.append("scipy/special/__init__.py")
    parent, answers, blas = os.getpid(), [], ThreadpoolController()
    blas_threads = blas.info()[0]["num_threads"]
    may_fork, is_warm, is_over = threading.Semaphore(0), threading.Event(), threading.Event()
    sys.addaudithook(pause_in_imports)
    (thread := threading.Thread(target=keep_busy, daemon=True)).start()
    while may_fork.acquire() and not is_warm.is_set():
        fork()
    for _ in range(5):  # Now at any point of a busy thread's work.
        time.sleep(0.02)
        fork()
    is_over.set()
    thread.join()
    assert not slow, slow
    print(True, *answers)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
def test_a_child_forked_while_a_thread_works_gives_the_same_results(tmp_path):
    (tmp_path / "a.pdf").write_bytes(pdf(ENGLISH.split(". ")))
    (tmp_path / "b.xlsx").write_bytes(xlsx({(0, 0): "text", (1, 0): "Offshore wind turbines"}))
    command = [sys.executable, "-c", FORKING_PROGRAM, tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    *children, parent = done.stdout.splitlines()
    assert len(children) > 5
    assert set(children) == {parent}


def blas_threads():
    return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}


@pytest.fixture
def seen(monkeypatch):
    """BLAS's threads during each extraction, in a program that has set them to three."""
    seen = []

    def step(*arguments):
        seen.append(blas_threads())
        return EXTRACTION.step(*arguments)

    monkeypatch.setattr("topicrank.extractor.EXTRACTION", replace(EXTRACTION, step=step))
    before = threadpool_info()
    set_threads(3)
    yield seen
    set_threads(before)


def set_threads(limits):
    """From a thread that then ends, as threadpoolctl lets no other change a live one's limit."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(threadpool_limits, limits).result()


def test_blas_has_one_thread_only_while_the_library_works(seen):
    for _ in topicrank.extract_many([ENGLISH] * 2):
        assert blas_threads() == {3}
    with pytest.raises(topicrank.InvalidInput):
        topicrank.extract(ENGLISH, language="xx")
    assert (seen, blas_threads()) == ([{1}] * 2, {3})
    set_threads(2)  # The library has not kept the setting to itself.
    topicrank.extract(ENGLISH)
    assert blas_threads() == {2}


def test_several_threads_put_the_programs_blas_setting_back(seen):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(topicrank.extract, [ENGLISH] * 40))
    assert (seen, blas_threads()) == ([{1}] * 40, {3})
