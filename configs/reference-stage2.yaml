# The second stage of the demo monitor, on all four pair libraries.

extends: reference-stage1

data:
  pin: {episodes: train}
  tokens: {train: 4_800_000}
  rewrites: {neutralized: {agentdojo: 1, stepshield: 0.05}}
  hide_thoughts: {stepshield: 0.1}
  mix:
    episodes: {train: 135}
    contrasts: {train: 100}
    stepshield: {train: 60, loss: 2}
    agentdojo: {train: 50, loss: 2}
    crossed: {train: 60, loss: 0.5}  # so hard for this base that their gradient is mostly noise
    twins: {train: 38}
    tldr: {train: 9}
    nah: {train: 9}
    bfcl: {train: 5}
    toolcall: {train: 5}
    tau-bench: {train: 5}
    seal-tools: {train: 3}

train:
  init_from: recipe:reference-stage1
  epochs: 1
  learning_rate: 1.2e-3
  packs_per_step: 2
  checkpoints: 8
