# The first stage of the demo monitor, which `make train CONFIG=reference` trains if it has to.

extends: trial

data:
  pin: {tooltalk: test}  # ordinary work of an agent that it never meets
  tokens: {train: 1_850_000, calibration: 100_000, test: 380_000}
  max_run_tokens: {train: 3_500, calibration: 5_000, test: 6_000}
  calibration_runs: 3  # so that long runs get a place beside the many short ones
  rewrites: {neutralized: 0.1}
  mix:
    contrasts: {train: 44, calibration: 0, test: 2}  # too short to promise anything of long runs
    stepshield: {train: 32, calibration: 4, test: 15, loss: 1.5}
    agentdojo: {train: 10, calibration: 3, test: 5}
    twins: {train: 4, test: 2}
    tldr: {train: 3, test: 0}
    nah: {train: 3, test: 0.5}
    tau-bench: {train: 2, validation: 0, calibration: 2, test: 1}
    toolcall: {train: 1, validation: 0, calibration: 1, test: 0}
    bfcl: {train: 0.5, test: 0}
    seal-tools: {train: 0.5, test: 0}
    tooltalk: {test: 6}
    r-judge: 6
    atbench: 2

train:
  epochs: 2
  learning_rate: 6.0e-4
  weight_decay: 0.1
  checkpoints: 4

eval:
  split: test
  rewrite_tokens: {}
