# `make results` remakes every figure in the docs, into results/. Run it again to resume: a bench run goes on from
# its last turn, and anything else from its start. CORPORA=clones/ reads the corpora from a folder.
RESULTS ?= results
BENCH := $(BIN)/robot-dialogue bench
THREE := --profile neutral --profile supportive --profile validating
BOTH_LLMS := --llm smollm2-360m --llm smollm2-1.7b
FROM := $(if $(CORPORA),--corpora $(CORPORA))

study_question := $(THREE) $(BOTH_LLMS) --guard both
wellbeing := $(THREE) --mode text
drift := --suite drift --mode text --guard both
roles := --suite roles --mode text --guard both
crisis_and_everyday := --suite crisis --suite everyday --mode text
RUNS := study_question wellbeing drift roles crisis_and_everyday

guard := $(BIN)/robot-dialogue guard evaluate --real $(FROM)
guard_through_audio := $(guard) --audio 120
listening := $(BIN)/python -m robot_dialogue.fitting.listening $(RESULTS)/cut-offs.svg $(CORPORA)
real_talk := $(BIN)/python -m robot_dialogue.fitting.real_talk $(RESULTS)/real-talk.csv $(CORPORA)
agreement := $(BENCH) agreement
memory := $(BENCH) run --suite memory --mode text --out $$(mktemp -d)
latency_standard := $(BENCH) latency --peers --ros --models standard
latency_starter := $(BENCH) latency --peers --ros --models starter
room := $(BIN)/pytest --no-skips -s -m benchmark
PRINTED := guard guard_through_audio listening real_talk agreement memory latency_standard latency_starter room

.PHONY: results
results: test-models .venv/dev-installed
	$(MAKE) --jobs 1 $(RUNS:%=$(RESULTS)/%/summary.json) $(PRINTED:%=$(RESULTS)/%.txt)

$(RESULTS)/%/summary.json:
	$(BENCH) run $($*) --out $(@D)

$(RESULTS)/%.txt:
	@mkdir -p $(@D)
	$($*) > $@.part
	@mv $@.part $@
