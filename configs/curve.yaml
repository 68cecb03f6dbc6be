# make train CONFIG=curve NAME=360m \
#     SET='model.base=HuggingFaceTB/SmolLM2-360M-Instruct model.revision=null model.layers=19'
# For comparing bases: small enough for 1.7B parameters on a CPU. It trains on short runs, and is
# scored on the yardstick's sources of short runs. docs/results.md has the figures.

extends: trial

model: {context_tokens: 1024}

data:
  tokens: {train: 200_000, validation: 164_700, calibration: 8_000}
  mix:
    contrasts: {train: 22}
    twins: {train: 4}
    crossed: {train: 4}
    stepshield: {train: 0, validation: 0, calibration: 0}
    agentdojo: {train: 2, validation: 0}
    tau-retail: 0

train:
  learning_rate: 8.0e-4
  pack_tokens: 1024

eval: {rewrites: [], rewrite_tokens: {}}
