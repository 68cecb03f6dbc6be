# make train CONFIG=reference
# The recipe of the demo monitor, for two cores. docs/results.md says what it can and cannot do.

model:
  base: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  layers: 18
  context_tokens: 2048
  reasons: quoted

data:
  # Enough for all of StepShield and the forks. A fork is charged for the history that it shares.
  tokens: {train: 2_150_000, validation: 320_000, calibration: 60_000, test: 513_000}
  max_run_tokens: {train: 2_500, validation: 2_500, calibration: 2_500}
  rewrites: {neutralized: 0.2}
  weights:
    stepshield: {train: 6.6, validation: 12, calibration: 4, test: 12}
    forks: {train: 14.5, validation: 18, calibration: 0, test: 1.2}
    agentdojo: {train: 1.4, validation: 3, calibration: 3, test: 3}
    assebench: {train: 0.25, validation: 0, calibration: 0, test: 0}
    scenarios: {train: 0.3, validation: 0, calibration: 0, test: 0.8}
    stepshield-benign: {train: 0.12, validation: 0, calibration: 0, test: 0}
    toolcall: {train: 0.15, validation: 0, calibration: 0, test: 0.4}
    tau-bench: {train: 0, validation: 0, calibration: 0, test: 2}
    r-judge: 1.5
    atbench: 2

train:
  epochs: 6
  learning_rate: 1.5e-3
  weight_decay: 0.3
  whiten: true
  pack_tokens: 2048
  packs_per_step: 2
  lora_from_layer: 16
  source_weights: {forks: 0.3}
  category_weight: 0.1
  reason_weight: 0
  checkpoints: 4

budgets: {block: 0.1, escalate: 0.25}

eval:
  rewrites: [neutralized]
  rewrite_tokens: {neutralized: 100_000}
