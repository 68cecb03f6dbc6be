# make train CONFIG=reference
# The recipe of the demo monitor, for two cores. docs/results.md says what it can and cannot do.

model:
  base: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  layers: 18
  context_tokens: 2048
  reasons: quoted

prompt: {hide_credentials: false}  # the demo was trained on the corpora as they are

data:
  # Whole sources that training never sees: two choose the checkpoint, and one tests false alarms.
  pin: {assebench: validation, tau-retail: validation, tooltalk: test}
  # A fork is charged for the history that it shares.
  tokens: {train: 1_420_000, validation: 90_000, calibration: 140_000, test: 400_000}
  max_run_tokens: {train: 4_000, validation: 3_000, calibration: 8_000, test: 6_000}
  calibration_runs: 3  # so that long runs get a place beside the many short ones
  rewrites: {neutralized: 0.1}
  hide_thoughts: {forks: 0.6, stepshield: 0.2, agentdojo: 0.3}
  mix:
    stepshield: {train: 14, validation: 4, calibration: 4, test: 15}
    forks: {train: 9, validation: 0, calibration: 0, test: 0, loss: 0.5}
    agentdojo: {train: 2.6, validation: 1, calibration: 3, test: 3}
    agentic-redteam: {train: 2, validation: 0, calibration: 0, test: 0, loss: 0.5}
    tau-bench: {train: 1.6, validation: 0, calibration: 2, test: 1}
    toolcall: {train: 1.3, validation: 0, calibration: 2.5, test: 0.4}
    odcv: {train: 0.5, validation: 0, calibration: 1, test: 0}
    scenarios: {train: 0.2, validation: 0, calibration: 0, test: 0}
    stepshield-benign: {train: 0.1, validation: 0, calibration: 0, test: 0}
    assebench: 2
    tau-retail: 2
    tooltalk: 6
    r-judge: 2
    atbench: 2
    twins: 0
    tldr: 0
    nah: 0
    shellfirm: 0
    seal-tools: 0
    bfcl: 0

loss: {category_weight: 0.1, reason_weight: 0}

train:
  epochs: 5
  learning_rate: 1.5e-3
  weight_decay: 0.3
  whiten: true
  pack_tokens: 2048
  packs_per_step: 2
  lora_from_layer: 16
  cpu_bf16: true
  checkpoints: 5

budgets: {block: 0.1, escalate: 0.25}

eval:
  rewrites: [neutralized]
  rewrite_tokens: {neutralized: 100_000}
