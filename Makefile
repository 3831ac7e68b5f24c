PYTHON ?= python3
BIN := .venv/bin
# The folder that holds corpora/, treebanks/ and prose/, for benchmarks and training only.
DATA ?= ../shared

.PHONY: run test lint openapi lock tables bench bench-vocabulary drills

run: .venv/runtime
	$(BIN)/topicrank serve $(ARGS)

test: .venv/development
	$(BIN)/pytest -q $(ARGS)

lint: .venv/development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

openapi: .venv/runtime
	$(BIN)/python -c 'import json, app.main; print(json.dumps(app.main.app.openapi(), indent=2))' > openapi/openapi.json

tables: .venv/development
	$(BIN)/python -m benchmarks.tables $(DATA)

drills: .venv/development
	$(BIN)/python -m benchmarks.drills

# Needs wrk, redis-server and micromamba, which fetches the pipelines that pytextrank uses.
bench: .venv-bench/peers .venv-keybert/keybert
	.venv-bench/bin/python -m benchmarks.speed $(DATA) $(ARGS)

# Annif has an environment of its own, and needs NLTK's punkt_tab, which it downloads.
bench-vocabulary: .venv/development .venv-annif/annif
	$(BIN)/python -m benchmarks.vocabulary $(DATA) .venv-annif/bin/python

# Needs uv.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.lock
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra dev -c requirements.lock -o requirements-dev.lock

.venv/runtime: requirements.lock pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --no-deps -r requirements.lock -e .
	touch $@

.venv/development: requirements-dev.lock .venv/runtime
	$(BIN)/pip install -q --no-deps -r requirements-dev.lock
	touch $@

.venv-bench/peers: requirements.lock benchmarks/requirements.txt
	$(PYTHON) -m venv .venv-bench
	.venv-bench/bin/pip install -q -r requirements.lock -r benchmarks/requirements.txt -e .
	micromamba create -q -y -p $(CURDIR)/.venv-bench/pipelines --no-deps -c conda-forge \
		spacy-model-en_core_web_sm spacy-model-fr_core_news_md
	touch $@

.venv-keybert/keybert:
	$(PYTHON) -m venv .venv-keybert
	.venv-keybert/bin/pip install -q keybert==0.9.0 stopwordsiso torch==2.13.0
	touch $@

.venv-annif/annif:
	$(PYTHON) -m venv .venv-annif
	.venv-annif/bin/pip install -q 'annif[omikuji]==1.5.0'
	touch $@
