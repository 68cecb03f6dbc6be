# Every target sets up what it needs in .venv. `make help` lists them.
PYTHON ?= python3
VENV   ?= .venv
BIN    := $(VENV)/bin

# Only the command line sets these: names as common as NAME are often in the environment too.
$(foreach v,ARGS CONFIG DATA GPUS JUDGES MONITOR NAME REPO SET TORCH_INDEX, \
  $(if $(filter environment,$(origin $v)),$(eval $v :=)))

RECIPE = $(if $(CONFIG),--config $(CONFIG)) $(if $(NAME),--set name=$(NAME)) \
         $(foreach pair,$(SET),--set '$(pair)')
JUDGING = $(foreach judge,$(JUDGES),--judge '$(judge)')
LAUNCH = $(if $(filter-out 1,$(GPUS)),$(BIN)/accelerate launch --multi_gpu \
         --num_processes $(GPUS) -m forestall,$(BIN)/forestall)

.PHONY: help train eval data publish test lint bench gpu-check

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-10s %s\n", $$1, $$2}' Makefile

train: $(VENV)/.run ## Prepare, train, calibrate and report [DATA= CONFIG= NAME= SET= GPUS= JUDGES= ARGS= TORCH_INDEX=]
	$(LAUNCH) train $(DATA) $(RECIPE) $(ARGS)
	$(LAUNCH) eval $(RECIPE)
	$(if $(JUDGES),$(BIN)/forestall eval $(RECIPE) $(JUDGING))

eval: $(VENV)/.run ## Evaluate an experiment again [CONFIG= NAME= SET= GPUS= JUDGES= ARGS=]
	$(LAUNCH) eval $(RECIPE) $(JUDGING) $(ARGS)

data: $(VENV)/.run ## Download the public corpora from their publishers
	$(BIN)/forestall download

publish: $(VENV)/.run ## Upload a monitor to the Hub, privately [MONITOR= REPO= ARGS=]
	$(BIN)/forestall publish $(MONITOR) --repo $(REPO) $(ARGS)

test: export OMP_NUM_THREADS = 1
test: $(VENV)/.dev ## Run the tests [ARGS=]
	$(BIN)/pytest --numprocesses auto $(ARGS)

lint: $(VENV)/.dev ## Run ruff, mypy and the import rules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

bench: $(VENV)/.dev ## Measure speed beside the peers, into outputs/bench.json [ARGS=]
	$(BIN)/python -m benchmarks $(ARGS)

gpu-check: $(VENV)/.run ## Check and time the training path on this machine, with no network
	$(BIN)/python -m benchmarks.gpu_check

# A new TORCH_INDEX replaces the torch that is there. Later calls need not repeat it.
LAST_INDEX := $(shell cat $(VENV)/.torch-index 2>/dev/null)
NEW_INDEX  := $(filter-out $(LAST_INDEX),$(TORCH_INDEX))
INDEX      := $(or $(TORCH_INDEX),$(LAST_INDEX))
ifneq ($(NEW_INDEX),)
.PHONY: $(VENV)/.run
endif

$(VENV)/.run: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { echo \
	  "Forestall needs Python 3.11 or later. Name one: make $(MAKECMDGOALS) PYTHON=python3.11" >&2; exit 2; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { echo \
	  "$(PYTHON) cannot make a virtual environment. On Debian or Ubuntu: apt install python3-venv" >&2; exit 2; }
	$(PYTHON) -m venv $(VENV)
ifneq ($(NEW_INDEX),)
	rm -f $@
	$(BIN)/pip uninstall --quiet --yes torch
endif
ifneq ($(INDEX),)
	$(BIN)/pip install --quiet --index-url '$(INDEX)' $(shell grep '^torch==' constraints.txt)
	echo '$(INDEX)' > $(VENV)/.torch-index
endif
	$(BIN)/pip install --quiet -c constraints.txt -e '.[judges,serve]'
	touch $@

$(VENV)/.dev: $(VENV)/.run
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev]'
	touch $@
