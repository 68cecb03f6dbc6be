"""`forestall train`."""

import json
from pathlib import Path

from forestall.cli import read_options as flags
from forestall.cli.recipe_options import Recipe, Settings
from forestall.configs.sources import ReadOptions
from forestall.core.terminal import printable


@flags.reads_runs
def train(
    paths: flags.OptionalPaths = None,
    config: Recipe = None,
    settings: Settings = None,
    *,
    read: ReadOptions,
) -> None:
    """Train and calibrate a monitor on the recipe's sources and on your runs at PATH.

    Run it again to resume. It prints the monitor's folder.
    """
    from forestall.configs.recipes import CPU_RECIPES, load_config
    from forestall.experiment import OUTPUTS, has_trained, name_in
    from forestall.train.hardware import default_recipe, require_usable_card

    if config not in CPU_RECIPES:
        require_usable_card()
    given = read.model_dump(mode="json", exclude_defaults=True)
    reading = [f"data.read.{key}={json.dumps(value)}" for key, value in given.items()]
    # One that has trained goes on with its own settings: the default recipe may differ now.
    started = (name := name_in(settings or ())) and has_trained(OUTPUTS / name)
    recipe = config or (str(OUTPUTS / str(name)) if started else default_recipe())
    chosen = load_config(recipe, [*(settings or ()), *reading])
    own_recipe = Path(recipe).resolve() == (OUTPUTS / chosen.name).resolve()

    from forestall.jobs import train_experiment
    from forestall.models.ranks import ranks

    experiment = train_experiment(chosen, paths or (), same_data=own_recipe and not paths)
    if ranks().is_main_process:
        print(printable(str(experiment.monitor.folder)))
    ranks().destroy_process_group()
