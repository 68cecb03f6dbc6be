# make train CONFIG=reference
# The recipe of the demo monitor. docs/results.md says what it can and cannot do.

extends: reference-stage2

data:
  pin: {agentic-redteam: train}  # for its thousands of tools
  tokens: {train: 6_000_000, validation: 276_250}  # the yardstick without that source
  rewrites: {neutralized: {agentdojo: 0.4}}
  mix:
    agentdojo: {train: 100}
    episodes: {train: 90}
    stepshield: {train: 90}
    contrasts: {train: 80}
    agentic-redteam: {train: 80, validation: 0, calibration: 0, test: 0, loss: 0.5}
    twins: {train: 38}
    crossed: {train: 40}
    tldr: {train: 30}
    nah: {train: 15}
    tau-bench: {train: 15}
    bfcl: {train: 10}
    seal-tools: {train: 7}

train:
  init_from: recipe:reference-stage2
  learning_rate: 1.5e-3
