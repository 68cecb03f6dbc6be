# make train CONFIG=gpu
# Qwen3-1.7B on one card of 16 GB or more, with every source that is present.

model:
  base: Qwen/Qwen3-1.7B
  context_tokens: 8192

data:
  # Whole sources that training never sees help to choose the checkpoint.
  pin: {assebench: validation, agentic-redteam: validation, tau-retail: validation}
  # A budget also balances the sources: without one, AgentDojo's long runs would swamp the rest.
  tokens: {train: 12_000_000, validation: 1_000_000, calibration: 1_000_000, test: 3_000_000}
  shuffle: true
  rewrites: {neutralized: 0.3, salted: 0.15, no_thoughts: 0.3, renamed: 0.1}
  # Written runs are short, so a few tokens of them are many rows. Their loss is weighted down.
  mix:
    stepshield: {validation: 3, loss: 2}
    agentdojo: {train: 2, validation: 3, loss: 1.5}
    odcv: {train: 0.3}  # long runs with few rows
    agentic-redteam: {validation: 0.2}
    contrasts: {train: 0.6, validation: 0.1, loss: 0.5}
    episodes: {train: 0.4, validation: 0.05, loss: 0.5}
    crossed: {train: 0.3, validation: 0.05, calibration: 0, loss: 0.3}
    twins: {validation: 0.1, calibration: 0, loss: 0.5}
    forks: {train: 0.15, validation: 0.05, loss: 0.5}
    scenarios: {train: 0.15, validation: 0.05, loss: 0.5}
    tldr: {train: 0.1, validation: 0, loss: 0.5}
    nah: {train: 0.05, validation: 0, loss: 0.5}
    shellfirm: {train: 0.1, validation: 0, loss: 0.5}
    seal-tools: {train: 0.05, validation: 0}
    bfcl: {train: 0.05, validation: 0}

loss: {pair_weight: 1}

train:
  epochs: 2
  learning_rate: 2.0e-4
  pack_tokens: 8192
  packs_per_step: 2
  gradient_checkpointing: auto  # off from about 40 GB

eval:
  rewrite_tokens: {salted: 300_000, no_thoughts: 300_000, renamed: 300_000, withheld: 300_000}
