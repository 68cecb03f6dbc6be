"""Built as a wheel or installed from git, the package is whole and works away from the checkout."""

import os
import site
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest

from forestall.models.manifest import read_manifest
from tests.tiny import tiny_recipe

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
FOLDERS = PROJECT["tool"]["setuptools"]["package-dir"]
NO_NETWORK = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")


def run(*command, cwd):
    ignored = ("GIT_", "PYTHONPATH")
    environment = {k: v for k, v in os.environ.items() if not k.startswith(ignored)}
    environment |= {"HF_HUB_OFFLINE": "1", "GIT_CONFIG_GLOBAL": os.devnull}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the source as it is now, less what git ignores. It is checked out with
    files in place of links, as on Windows. pip's own clone of it has the links."""
    folder = tmp_path_factory.mktemp("clone")
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.com")
    run(*git, "init", cwd=folder)
    source = ("pyproject.toml", "README.md", "LICENSE", *FOLDERS.values())
    run(*git, f"--git-dir={folder / '.git'}", f"--work-tree={ROOT}", "add", *source, cwd=ROOT)
    run(*git, "commit", "--message", "Snapshot", cwd=folder)
    run(*git, "-c", "core.symlinks=false", "restore", ".", cwd=folder)
    assert (folder / "forestall" / "train").is_file()
    return folder


@pytest.fixture(scope="module")
def source(clone):
    """Every file of the packaged folders, by the name that it must be installed under."""
    return {
        f"{package.replace('.', '/')}/{path.relative_to(clone / folder)}": path.read_bytes()
        for package, folder in FOLDERS.items()
        for path in (clone / folder).rglob("*")
        if path.is_file() and not (ROOT / path.relative_to(clone)).is_symlink()
    }


def install(folder, *what):
    """A new environment with the package in it. Gives its site-packages."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
    # This lends our dependencies but not our editable install, whose own .pth file is not run.
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    pip = (folder / "bin" / "python", "-m", "pip")
    run(*pip, "install", *NO_NETWORK, "--ignore-installed", "--no-compile", *what, cwd=folder)
    return packages


def test_the_wheel_holds_every_file_under_one_import_name(clone, source, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", *NO_NETWORK, clone, cwd=tmp_path)
    with zipfile.ZipFile(next(tmp_path.glob("forestall-*.whl"))) as wheel:
        held = {name: wheel.read(name) for name in wheel.namelist() if ".dist-info/" not in name}
    assert sorted(held) == sorted(source)
    assert held == source
    assert {"forestall/configs/cpu.yaml", "forestall/models/hub/card.md.jinja"} < set(held)


def test_an_editable_install_finds_each_folder_with_no_links(clone, source, tmp_path):
    install(tmp_path, "--editable", clone)
    show = (
        "import importlib, sys; print(*(importlib.import_module(n).__file__ for n in sys.argv[1:]))"
    )
    found = run(tmp_path / "bin" / "python", "-c", show, *FOLDERS, cwd=tmp_path).split()
    assert found == [str(clone / folder / "__init__.py") for folder in FOLDERS.values()]


def test_installed_from_git_it_trains_outside_the_checkout(clone, source, tiny_base, tmp_path):
    environment = tmp_path / "environment"
    packages = install(environment, f"git+{clone.as_uri()}")
    python, forestall = environment / "bin" / "python", environment / "bin" / "forestall"
    # The wheel holds these same bytes, so what follows is true of it too.
    assert [name for name, data in source.items() if (packages / name).read_bytes() != data] == []
    where = run(python, "-c", "import forestall.core as c; print(c.__file__)", cwd=tmp_path)
    assert Path(where.strip()).is_relative_to(packages)

    for name in ("core", "models", "train"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('a file of the user was imported')")
    recipe = tiny_recipe(tmp_path, tiny_base)
    run(python, "-m", "forestall", "train", "--config", recipe, cwd=tmp_path)
    assert read_manifest(tmp_path / "outputs/tiny/monitor").calibration.set_by == "scenarios"
    shown = run(forestall, "show", "outputs/tiny/data/test.jsonl", cwd=tmp_path)
    assert "step 1 action" in shown
