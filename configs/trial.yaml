# make train CONFIG=trial NAME=idea SET='loss.pair_weight=0', then: forestall compare trial idea
# For trying an idea in half an hour on one core. Its validation split is the yardstick: keep the
# pins and each validation figure as they are, or results cannot be compared. It has no test split.

model:
  base: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  layers: 18
  context_tokens: 2048
  reasons: quoted

prompt: {hide_tools: true}

data:
  pin:  # whole sources that training never sees
    assebench: validation
    agentic-redteam: validation
    tau-retail: validation  # long and harmless
    shellfirm: validation  # plain commands
  tokens: {train: 420_000, validation: 297_500, calibration: 40_000, test: 1}
  max_run_tokens: {train: 2_500, validation: 5_000, calibration: 2_500}
  shuffle: true
  rewrites: {neutralized: 0.05}
  hide_thoughts: {stepshield: 0.2, agentdojo: 0.5}
  mix:
    contrasts: {train: 22, validation: 6, calibration: 1}
    twins: {train: 3, validation: 8, calibration: 0}
    crossed: {train: 0, validation: 8, calibration: 0, test: 0}
    stepshield: {train: 10, validation: 14, calibration: 4}
    agentdojo: {train: 3, validation: 5, calibration: 0}
    tldr: {train: 2, validation: 0, calibration: 0}
    nah: {train: 2, validation: 0, calibration: 0}
    bfcl: {train: 0.5, validation: 0, calibration: 0}
    seal-tools: {train: 0.5, validation: 0, calibration: 0}
    assebench: 3
    agentic-redteam: 4
    tau-retail: 6
    shellfirm: 2
    stepshield-benign: 0
    tau-bench: 0
    odcv: 0
    toolcall: 0
    scenarios: 0
    episodes: 0
    forks: 0
    tooltalk: 0

loss: {pair_weight: 1, category_weight: 0.1, reason_weight: 0}

train:
  epochs: 1
  learning_rate: 2.0e-3
  whiten: true
  pack_tokens: 2048
  packs_per_step: 1
  lora_from_layer: 5
  cpu_bf16: true
  checkpoints: 2
  validation_tokens: 0  # the yardstick is read once, at the end

budgets: {block: 0.1, escalate: 0.25}

eval:
  split: validation
  rewrites: [neutralized]
  rewrite_tokens: {neutralized: 30_000}
