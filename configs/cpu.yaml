# make train CONFIG=cpu
# A walkthrough for two cores: every stage runs, on a sample too small to give a useful monitor.

model:
  base: HuggingFaceTB/SmolLM2-135M-Instruct
  context_tokens: 2048
  reasons: quoted  # a model this small invents its reasons

data:
  tokens: {train: 60_000, validation: 6_000, calibration: 25_000, test: 50_000}
  max_run_tokens: 2_000

train:
  epochs: 1
  learning_rate: 1.0e-3
  pack_tokens: 2048
  packs_per_step: 1
  lora_from_layer: 12
  checkpoints: 2

eval:
  rewrites: [neutralized]
