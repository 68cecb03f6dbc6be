# make train
# A first run on two cores, in under ten minutes. It goes on training the demo monitor.

model:  # as the demo's, as are the prompt and the layers that are trained
  base: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  layers: 18
  context_tokens: 2048
  reasons: quoted

prompt: {hide_tools: true}

data:
  tokens: {train: 40_000, validation: 8_000, calibration: 25_000, test: 125_000}
  max_run_tokens: 4_000
  shuffle: true
  mix:  # so few tokens are better spent on a few sources
    contrasts: 6
    twins: {train: 1, validation: 1, calibration: 0, test: 2}
    stepshield: 8
    agentdojo: {train: 2, validation: 0, calibration: 0, test: 4}
    r-judge: 2
    stepshield-benign: 0
    assebench: 0
    atbench: 0
    tau-bench: 0
    tau-retail: 0
    tooltalk: 0
    odcv: 0
    agentic-redteam: 0
    toolcall: 0
    tldr: 0
    nah: 0
    shellfirm: 0
    seal-tools: 0
    bfcl: 0
    crossed: 0
    episodes: 0
    forks: 0
    scenarios: 0

loss: {pair_weight: 1, category_weight: 0.1, reason_weight: 0}

train:
  init_from: demo
  epochs: 1
  learning_rate: 1.0e-4  # low, so that it keeps what the demo learned from the corpora
  pack_tokens: 2048
  packs_per_step: 2
  lora_from_layer: 5
  checkpoints: 2

budgets: {block: 0.1, escalate: 0.25}

eval:
  rewrites: [neutralized]
