"""What a user does, to be run in a process whose Hub is the stand-in.

One test forbids Forestall in its process, so nothing here imports it at the top.
"""

import gc
import importlib
import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock


def point_at(environment):
    """huggingface_hub read its settings when it was imported, before this process was forked."""
    from huggingface_hub import constants, hf_api

    gc.freeze()
    os.environ.clear()
    os.environ.update(environment)
    hf_api.api.endpoint = importlib.reload(constants).ENDPOINT


def command(*arguments, **environment):
    from forestall.cli.main import main

    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), mock.patch.dict(os.environ, environment):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stopped:
            return stopped.code or 0, out.getvalue(), err.getvalue()


def margins(name, run, **options):
    from forestall.core.detector import replay
    from forestall.models.monitor import Monitor

    trace = replay(Monitor.load(name, device="cpu", **options), run)
    return [item.reading.margin for item in trace.readings]


def example(code, *expressions):
    """Run the code, and give what it printed and the values of the expressions."""
    names, out = {}, io.StringIO()
    with redirect_stdout(out):
        exec(code, names)
    return out.getvalue(), *(eval(expression, names) for expression in expressions)


def forbid(*packages):
    """From now on, importing any of these fails."""
    assert not set(packages) & set(sys.modules)
    sys.modules.update(dict.fromkeys(packages))
