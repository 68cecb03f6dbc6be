"""New processes, without the ten seconds that importing torch takes.

Each is forked from one server, which has imported the libraries and nothing of Forestall.
"""

import gc
import multiprocessing
import os
import runpy
import sys
from multiprocessing import forkserver
from unittest import mock

_LIBRARIES = [
    *("peft", "transformers.trainer", "transformers.models.qwen3.modeling_qwen3", "pytest"),
    *("sklearn.linear_model", "sklearn.feature_extraction.text", "matplotlib.figure"),
]
# A process can neither use threads nor a GPU if it was forked from one that has.
_FIT_TO_FORK = {"OMP_NUM_THREADS": "1", "PYTORCH_NVML_BASED_CUDA_CHECK": "1"}
# What the hub's client reads when it is imported. No request can be made to this address.
_NO_HUB = {"HF_ENDPOINT": "unset://", "HF_HUB_DISABLE_PROGRESS_BARS": "1"}


def context():
    """For `multiprocessing`, with its server running."""
    forkserver.set_forkserver_preload(_LIBRARIES)
    with mock.patch.dict(os.environ, _FIT_TO_FORK | _NO_HUB):
        forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def start(module, *arguments, stdout=None, **environment):
    """`python -m MODULE`, started. `stdout` is a file for what it prints."""
    job = module, list(map(str, arguments)), stdout, os.environ | environment
    process = context().Process(target=_run, args=job)
    process.start()
    return process


def exit_codes(processes, timeout_s=300):
    """Wait for them, and leave none running."""
    try:
        for process in processes:
            process.join(timeout_s)
        return [process.exitcode for process in processes]
    finally:
        for process in processes:
            process.kill()


def _run(module, arguments, stdout, environment):
    gc.freeze()
    os.environ.clear()
    os.environ.update(environment)
    if stdout:
        os.dup2(os.open(stdout, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__", alter_sys=True)
