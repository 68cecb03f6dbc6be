"""Run the named benchmarks, or all, and add their figures to outputs/bench.json."""

import argparse
import json
import os
import platform
from importlib import import_module
from pathlib import Path

from forestall.core.files import write_lines

BENCHMARKS = (
    "train",
    "train_shapes",
    "scoring",
    "adapt",
    "live",
    "load",
    "hook",
    "engines",
    "prepare",
)
RESULTS = Path("outputs/bench.json")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or BENCHMARKS
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    for name in names:
        figures = import_module(f"benchmarks.{name}").measure()
        print(json.dumps(figures, indent=2))
        earlier = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
        machine = {"machine": f"{os.cpu_count()} cores, {platform.machine()}"}
        write_lines(RESULTS, [json.dumps(earlier | figures | machine, indent=2)])


if __name__ == "__main__":
    main()
