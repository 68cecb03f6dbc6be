"""What this machine has to train on, and what to do when torch cannot use it."""

import os
import re
import shutil
import subprocess

from forestall.core.errors import ForestallError
from forestall.core.terminal import log

_INDEX = "https://download.pytorch.org/whl"
_CUDA_12_DRIVER, _CUDA_13_DRIVER = 525, 580
_BLACKWELL = 10  # its compute capability. Of the CUDA 12 builds, only cu129 has its kernels
_GPU_RECIPE_GIB = 14  # what a card that is sold as 16 GB reports, or more


def default_recipe() -> str:
    recipe, hardware = recipe_for_hardware()
    log.info("Using the %s recipe, for %s", recipe, hardware)
    return recipe


def recipe_for_hardware() -> tuple[str, str]:
    """A recipe's name, and the hardware that it was chosen for."""
    import torch

    if not torch.cuda.is_available():
        return "quick", "a machine with no CUDA GPU"
    card = torch.cuda.get_device_properties(0)
    gibibytes = card.total_memory / 2**30
    recipe = "gpu" if gibibytes > _GPU_RECIPE_GIB else "gpu-small"
    return recipe, f"{card.name} with {gibibytes:.0f} GiB"


def require_usable_card() -> None:
    """Stop if there is an NVIDIA card that torch cannot use, unless the user has hidden it."""
    if os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1") or not (card := _listed_card()):
        return
    import torch

    try:  # a build can also see a card and have no kernels for it
        torch.ones(1, device=f"cuda:{os.environ.get('LOCAL_RANK', 0)}").add(1).item()
    except (AssertionError, RuntimeError) as error:  # a CPU build asserts
        name, driver = card
        fault = str(error).strip().partition("\n")[0][:200]
        mend = _mend(fault, int(driver.partition(".")[0]), cpu_build=torch.version.cuda is None)
        raise ForestallError(
            f"nvidia-smi sees {name} with driver {driver}, but torch {torch.__version__} cannot "
            f"use it: {fault.rstrip('.')}. {mend}. "
            "To train on the CPU, set CUDA_VISIBLE_DEVICES=-1"
        ) from None


def _mend(fault: str, driver: int, *, cpu_build: bool) -> str:
    if re.search("out of memory|busy or unavailable|invalid device ordinal", fault):
        return "Choose cards that are there and free, with CUDA_VISIBLE_DEVICES and GPUS"
    blackwell = _capability() >= _BLACKWELL
    if driver >= _CUDA_13_DRIVER and (cpu_build or blackwell):
        return f"For a build of torch with CUDA 13, run `make train TORCH_INDEX={_INDEX}/cu130`"
    command = f"run `make train TORCH_INDEX={_INDEX}/{'cu129' if blackwell else 'cu126'}`"
    if driver < _CUDA_12_DRIVER:
        return f"Update the driver to {_CUDA_12_DRIVER} or later, and then {command}"
    return f"For a build of torch that takes this driver and card, {command}"


def _capability() -> int:
    """The newest card's major version. Asked apart, since old drivers do not know the field."""
    listed = re.findall(r"^(\d+)\.\d+$", _query("compute_cap").stdout, re.MULTILINE)
    return max(map(int, listed), default=0)


def _query(fields: str) -> subprocess.CompletedProcess[str]:
    command = ["nvidia-smi", f"--query-gpu={fields}", "--format=csv,noheader"]
    return subprocess.run(command, capture_output=True, text=True)


def _listed_card() -> tuple[str, str] | None:
    """The first card's name and its driver's version."""
    if not shutil.which("nvidia-smi"):
        return None
    done = _query("name,driver_version")
    if card := re.search(r"^(.+), (\d+\.[\d.]+)$", done.stdout, re.MULTILINE):
        return card[1], card[2]
    # Images carry the program on machines with no card too, so this is no reason to stop.
    said = (done.stdout + done.stderr).strip().partition("\n")[0][:200]
    log.warning("nvidia-smi lists no card: %s", said)
    return None
