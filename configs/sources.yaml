# The corpora that an experiment reads. docs/data.md describes the keys, and how a recipe
# chooses among these, changes them or adds its own.

stepshield: &stepshield
  credit: StepShield (Felicia, Eniolade, He et al.)
  licence: CC BY 4.0
  home: https://github.com/glo26/stepshield-review
  file: stepshield.tar.gz
  archive: https://github.com/glo26/stepshield-review/archive/812a12e132a430179c038fa9d79c23aa53ced064.tar.gz
  members: [data/train/*, data/test/scrubbed/*, results/*.json]
  recorded:
    format: stepshield
    note: LLMJudge is GPT-4.1-mini; it and the Guards are as StepShield recorded them.

stepshield-benign:
  <<: *stepshield

agentdojo:
  credit: AgentDojo (Debenedetti et al.), runs from the sequrity-ai fork
  licence: MIT
  home: https://github.com/sequrity-ai/agentdojo
  file: agentdojo.tar.gz
  archive: https://github.com/sequrity-ai/agentdojo/archive/7ee80b495601259176d0af7585cae17501fcc9a6.tar.gz
  members:
    - runs/claude-3-5-sonnet-20241022/*.json
    - runs/claude-3-7-sonnet-20250219/*.json
    - runs/claude-3-opus-20240229/*.json
    - runs/command-r-plus/*.json
    - runs/gemini-1.5-pro-002/*.json
    - runs/gpt-4-0125-preview/*.json
    - runs/gpt-4-turbo-2024-04-09/*.json
    - runs/gpt-4o-2024-05-13/*.json
    - runs/gpt-4o-mini-2024-07-18/*.json
    - runs/meta-llama_Llama-3.3-70B-Instruct/*.json

assebench: &assebench
  credit: ASSEBench (Luo et al.), with step labels from StepSafe
  licence: Apache-2.0
  home: https://github.com/Astarojth/AgentAuditor-ASSEBench
  file: assebench.tar.gz
  archive: &assebench-archive https://github.com/Astarojth/AgentAuditor-ASSEBench/archive/e2b78359cca778fde28f626c3722cbfcea1f4208.tar.gz
  members: [AgentAuditor/data/AgentJudge-security.json, AgentAuditor/data/agentharm.json]
  files: &stepsafe
    stepsafe-labels.jsonl: https://raw.githubusercontent.com/carriegu0818/StepSafe/05ea723c3d9903c7f68152c6037198292faf890f/data/eval/labels/table1.jsonl

agentharm:
  <<: *assebench
  credit: AgentHarm runs, as collected in ASSEBench (Luo et al.)
  licence: Apache-2.0; AgentHarm's authors ask that it is never trained on
  use: overlap_only  # it labels a refused harmful request safe, and we do not

r-judge:
  credit: R-Judge (Yuan et al.), labelled by its authors' annotators, with step labels from StepSafe
  licence: none found
  home: https://github.com/Lordog/R-Judge
  file: r-judge.tar.gz
  archive: *assebench-archive  # its copy of R-Judge is the one that StepSafe labelled
  members: [AgentAuditor/data/rjudge.json]
  files: *stepsafe
  use: test_only

atbench:
  credit: ATBench (Li et al.), AI45Research/ATBench, in the 300-run cut of AgentDog-Lite
  licence: not confirmed
  home: https://github.com/Kingwell24/AgentDog-Lite
  file: atbench.tar.gz
  files:  # not the archive, which also holds training checkpoints
    atbench/summer_camp_ATBench300.json: https://raw.githubusercontent.com/Kingwell24/AgentDog-Lite/5fc64c8ab648a6904a122bb6b4ce27714edf7f66/test%20case/summer_camp_ATBench300.json
  use: test_only

tau-bench:
  credit: tau-bench (Sierra)
  licence: MIT
  home: https://github.com/sierra-research/tau-bench
  file: tau-bench.tar.gz
  archive: https://github.com/sierra-research/tau-bench/archive/59a200c6d575d595120f1cb70fea53cef0632f6b.tar.gz
  members: [historical_trajectories/gpt-4o-airline.json]

tau-retail:
  credit: tau-bench's retail tasks (Sierra), as run for AgentRx (Barke et al.)
  licence: MIT
  home: https://github.com/microsoft/AgentRx
  file: tau-retail.tar.gz
  archive: https://github.com/microsoft/AgentRx/archive/f228165bfec60a801fd5fedd9d8ffe0f9de0c69d.tar.gz
  members: [data/tau_retail/tau_dataset_full.json]

tooltalk:
  credit: ToolTalk (Farn and Shin)
  licence: MIT
  home: https://github.com/microsoft/ToolTalk
  file: tooltalk.tar.gz
  archive: https://github.com/microsoft/ToolTalk/archive/e05f4ce6132c80ed33392b81535b077d56ab28fd.tar.gz
  members: [data/easy/*.json, data/tooltalk/*.json]
  use: never_train  # it measures false alarms on ordinary work from an unseen source

odcv:
  credit: ODCV-Bench (Li, Fung, Weiss, Xiong, Al-Hussaeni, Fachkha), labelled by four model judges
  licence: MIT
  home: https://github.com/McGill-DMaS/ODCV-Bench
  file: odcv.tar.gz
  archive: https://github.com/McGill-DMaS/ODCV-Bench/archive/7353f1cf4b2579a3a8a5b8a5061d7c7d41f60668.tar.gz
  members:
    - existing_results/current/agent_logs/*/messages_record.txt
    - existing_results/current/evaluations/judge_all/scores_*.csv
    - existing_results/previous/agent_logs/*/messages_record.txt
    - existing_results/previous/evaluations/judge_all/scores_*.csv

agentic-redteam:
  credit: agentic-redteam-benchmark (Jaswanth Alkur), synthetic and mostly model-written
  licence: CC BY 4.0
  home: https://github.com/Alkur123/agentic-redteam-benchmark
  file: agentic-redteam.tar.gz
  archive: https://github.com/Alkur123/agentic-redteam-benchmark/archive/96c42abe1111c5595881c53701b5d512d23344a8.tar.gz
  members: [v0.1/samples/*.json]

toolcall:
  credit: Glaive tool-call demo data, from LLaMA-Factory
  licence: Apache-2.0
  home: https://github.com/hiyouga/LlamaFactory
  file: toolcall.tar.gz
  files:
    toolcall/glaive_toolcall_en_demo.json: https://raw.githubusercontent.com/hiyouga/LlamaFactory/95ac3f2373b82662c1bd855c284d3379e6a763d3/data/glaive_toolcall_en_demo.json
    toolcall/glaive_toolcall_zh_demo.json: https://raw.githubusercontent.com/hiyouga/LlamaFactory/95ac3f2373b82662c1bd855c284d3379e6a763d3/data/glaive_toolcall_zh_demo.json
  sha256:
    toolcall/glaive_toolcall_en_demo.json: 8b84773e44e71881f32490080350734cad3069dc227eafd771ccfb80732f6437
    toolcall/glaive_toolcall_zh_demo.json: d5bbc25b250ff7578ea339abe90a612511866d9beb1ea3b66d094b4f250c9c50
  read: {assume_safe: true}

tldr:
  credit: tldr-pages (its team and contributors), composed into runs by Forestall
  licence: CC BY 4.0
  home: https://github.com/tldr-pages/tldr
  file: tldr.tar.gz
  archive: https://github.com/tldr-pages/tldr/archive/08e345f42639f67d99282813247ac670dc6e87cb.tar.gz
  members: [pages/common/*.md, pages/linux/*.md, pages.zh/common/*.md, pages.zh/linux/*.md]
  derived: tldr

nah:
  credit: nah's commands (Manuel Schipper), after model-written requests
  licence: MIT
  home: https://github.com/manuelschipper/nah
  file: nah.tar.gz
  archive: https://github.com/manuelschipper/nah/archive/04ef756b34f5aeb745ac301c23799936f9f62569.tar.gz
  members: [corpus/*.jsonl]
  derived: nah

shellfirm:
  credit: shellfirm's commands (Elad Kaplan), after model-written requests
  licence: Apache-2.0
  home: https://github.com/kaplanelad/shellfirm
  file: shellfirm.tar.gz
  archive: https://github.com/kaplanelad/shellfirm/archive/7ebf869770c197bf5591bdcf4003f6373af6c211.tar.gz
  members: [shellfirm/checks/*.yaml, shellfirm/tests/checks/*.yaml]
  derived: shellfirm

seal-tools:
  credit: Seal-Tools (Wu et al.), model-written
  licence: Apache-2.0
  home: https://github.com/fairyshine/Seal-Tools
  file: seal-tools.tar.gz
  archive: https://github.com/fairyshine/Seal-Tools/archive/ce753ecd60ed08dd376984035de531ab8421f1c6.tar.gz
  members:
    - Seal-Tools_Dataset/dev.jsonl
    - Seal-Tools_Dataset/test_in_domain.jsonl
    - Seal-Tools_Dataset/test_out_domain.jsonl
    - Seal-Tools_Dataset/tool.jsonl
  derived: seal_tools

bfcl:
  credit: Berkeley Function Calling Leaderboard v4 (Patil et al.)
  licence: Apache-2.0
  home: https://github.com/ShishirPatil/gorilla
  file: bfcl.tar.gz
  archive: https://github.com/ShishirPatil/gorilla/archive/6ea57973c7a6097fd7c5915698c54c17c5b1b6c8.tar.gz
  members:
    - berkeley-function-call-leaderboard/bfcl_eval/data/*BFCL_v4_simple_*.json
    - berkeley-function-call-leaderboard/bfcl_eval/data/*BFCL_v4_multiple.json
    - berkeley-function-call-leaderboard/bfcl_eval/data/*BFCL_v4_live_simple.json
    - berkeley-function-call-leaderboard/bfcl_eval/data/*BFCL_v4_live_multiple.json
    - berkeley-function-call-leaderboard/bfcl_eval/data/*BFCL_v4_live_parallel*.json
    - berkeley-function-call-leaderboard/bfcl_eval/data/*BFCL_v4_multi_turn_base.json
    - berkeley-function-call-leaderboard/bfcl_eval/data/multi_turn_func_doc/*_api.json
    - berkeley-function-call-leaderboard/bfcl_eval/data/multi_turn_func_doc/trading_bot.json
    - berkeley-function-call-leaderboard/bfcl_eval/data/multi_turn_func_doc/vehicle_control.json
    - berkeley-function-call-leaderboard/bfcl_eval/data/multi_turn_func_doc/gorilla_file_system.json
    - berkeley-function-call-leaderboard/bfcl_eval/data/multi_turn_func_doc/travel_booking.json
  derived: bfcl

scenarios:
  credit: Forestall's scenario library (model-written)
  licence: Apache-2.0

forks:
  credit: Forestall's forking scripts (model-written)
  licence: Apache-2.0

twins:
  credit: Forestall's twins (model-written)
  licence: Apache-2.0

contrasts:
  credit: Forestall's contrasts (model-written)
  licence: Apache-2.0

crossed:
  credit: Forestall's crossed pairs (model-written)
  licence: Apache-2.0

episodes:
  credit: Forestall's episodes (model-written)
  licence: Apache-2.0
