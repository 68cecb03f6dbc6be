"""`forestall train`."""

import json

from forestall.cli import read_options as flags
from forestall.cli.recipe_options import Recipe, Settings
from forestall.core.terminal import printable


def train(
    paths: flags.OptionalPaths = None,
    config: Recipe = None,
    settings: Settings = None,
    format: flags.Format = None,
    messages_key: flags.MessagesKey = None,
    labels: flags.Labels = None,
    assume_safe: flags.AssumeSafe = False,
    group_by: flags.GroupBy = None,
    redact: flags.Redact = False,
    skip_bad: flags.SkipBad = False,
) -> None:
    """Train and calibrate a monitor on the recipe's sources and on your runs at PATH.

    Run it again to resume. It prints the monitor's folder.
    """
    from forestall.pipeline.config import load_config

    given = {
        "format": format,
        "messages_key": messages_key,
        "labels": labels,
        "assume_safe": assume_safe,
        "group_by": group_by,
        "redact": redact,
        "skip_bad": skip_bad,
    }
    reading = [f"data.read.{k}={json.dumps(v, default=str)}" for k, v in given.items() if v]
    chosen = load_config(config, [*(settings or ()), *reading])

    from forestall.pipeline.training import train_experiment
    from forestall.train.fit import ranks

    experiment = train_experiment(chosen, paths or ())
    if ranks().is_main_process:
        print(printable(str(experiment.monitor)))
    ranks().destroy_process_group()
