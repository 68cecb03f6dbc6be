# make train
# A first run on two cores, in under ten minutes. It goes on training the demo monitor.

model:  # as the demo's
  base: HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  layers: 18
  context_tokens: 2048
  reasons: quoted

data:
  tokens: {train: 60_000, validation: 12_000, calibration: 25_000, test: 50_000}
  max_run_tokens: 4_000
  hide_thoughts: {forks: 0.6}

loss: {category_weight: 0.1, reason_weight: 0}

train:
  init_from: demo
  epochs: 2
  learning_rate: 2.0e-4  # low, so that it keeps what the demo learned from the corpora
  pack_tokens: 2048
  packs_per_step: 2
  lora_from_layer: 16
  checkpoints: 2

budgets: {block: 0.1, escalate: 0.25}

eval:
  rewrites: [neutralized]
  rewrite_tokens: {neutralized: 15_000}
