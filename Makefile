PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(shell nproc)
# llama.cpp's AMX code, as GCC 12 builds it, dies with "Illegal instruction". Its image support is not used.
NO_AMX := $(shell grep -qsw amx_tile /proc/cpuinfo && echo -mno-amx-tile -mno-amx-int8 -mno-amx-bf16)
export CMAKE_ARGS ?= -DLLAVA_BUILD=OFF "-DCMAKE_PROJECT_llama.cpp_INCLUDE=$(CURDIR)/scripts/lean-llama.cmake"
export CFLAGS += $(NO_AMX)
export CXXFLAGS += $(NO_AMX)

.PHONY: demo test test-logic test-oldest lint models test-models classifiers adapter requests recall judge endings test-fit benchmarks

demo: models
	$(BIN)/python -m robot_dialogue.cli.demo

# Two lanes run side by side, each on half of the cores. The other tests run in real time, or on the large LLM, so they get them all.
LANE_0 := classifiers conversations echo packaging speech_engines repeated_visits asking
LANE_1 := study language_models commands
in_lane = $(LANE_$(1):%=test/real/test_%.py)

test: .venv/dev-installed
	$(MAKE) --jobs 2 --output-sync --no-print-directory test-models lint test-lane-0 test-lane-1 test-logic
	$(BIN)/pytest --no-skips --durations 15 -m 'real and not fit and not benchmark' $(addprefix --ignore=,$(call in_lane,0) $(call in_lane,1))

test-logic: .venv/dev-installed test-models
	$(BIN)/pytest --no-skips -m 'not real'

# The logic tests need no llama.cpp, so it is not compiled again.
test-oldest: .venv/dev-installed
	python3.10 -m venv .venv/oldest
	.venv/oldest/bin/pip install --quiet --upgrade pip
	$(BIN)/python -c "import importlib.metadata as m; print(*m.requires('robot_dialogue'), sep='\n')" \
	  | grep -v -e llama-cpp -e extra > .venv/oldest/requirements.txt
	.venv/oldest/bin/pip install --quiet pytest hypothesis --requirement .venv/oldest/requirements.txt
	.venv/oldest/bin/pip install --quiet --no-deps --editable .
	.venv/oldest/bin/pytest --no-skips --ignore test/real

test-lane-%: .venv/dev-installed test-models
	$(BIN)/pytest --no-skips --half-of-cores $* $(call in_lane,$*)

lint: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

models: .venv/installed
	$(BIN)/robot-dialogue models fetch

# Most tests use the starter set.
test-models: models
	$(BIN)/robot-dialogue models fetch standard starter

classifiers: .venv/fit-installed models
	$(BIN)/robot-dialogue guard fit --out config/safety/classifiers $(if $(CORPORA),--corpora $(CORPORA))

adapter: .venv/fit-installed models
	$(BIN)/python -m robot_dialogue.fitting.companion $(CORPORA)

requests: .venv/fit-installed models
	$(BIN)/python -m robot_dialogue.fitting.requests $(CORPORA)

recall: .venv/fit-installed models
	$(BIN)/python -m robot_dialogue.fitting.recall

judge: .venv/fit-installed models
	$(BIN)/python -m robot_dialogue.fitting.judge $(CORPORA)

endings: .venv/fit-installed models
	$(BIN)/python -m robot_dialogue.fitting.endings $(CORPORA)

test-fit: .venv/fit-installed .venv/dev-installed test-models
	$(BIN)/pytest --no-skips -m fit

benchmarks: .venv/dev-installed test-models
	$(BIN)/pytest --no-skips -s -m benchmark

.venv/installed: setup.py
	@scripts/need-debian-packages build-essential python3-dev python3-venv portaudio19-dev
	$(PYTHON) -m venv .venv
	@echo "Installing into .venv. The first time, llama.cpp compiles for about 4 minutes."
	$(PIP) --upgrade pip
	$(PIP) --editable '.[audio]'
	@touch $@

.venv/dev-installed: .venv/installed requirements-dev.txt
	@scripts/need-debian-packages pulseaudio pulseaudio-utils libasound2-plugins pocketsphinx-testdata espeak-ng chromium iproute2 r-base-core
	$(PIP) --editable '.[test]' --requirement requirements-dev.txt
	@touch $@

.venv/fit-installed: .venv/installed
	$(PIP) --editable '.[fit]'
	@touch $@

include results.mk
