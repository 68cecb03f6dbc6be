import pytest

from forestall.core.errors import InputError
from forestall.core.files import whole_folder, write_lines
from forestall.core.terminal import printable
from forestall.core.yaml_file import read_yaml


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    target = tmp_path / "out.jsonl"
    target.write_text("old\n")
    with pytest.raises(ZeroDivisionError):
        write_lines(target, (str(1 // n) for n in (1, 0)))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old\n"]


def test_filling_a_folder_keeps_the_users_other_files(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with whole_folder(tmp_path) as partial:
        (partial / "audit.json").write_text("{}")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["audit.json", "notes.txt"]


def test_a_repeated_yaml_key_is_an_error_with_its_line(tmp_path):
    (tmp_path / "r.yaml").write_text("train: {epochs: 1}\ntrain: {lora_rank: 2}\n")
    with pytest.raises(InputError, match=r"r\.yaml:2: .*'train' is repeated"):
        read_yaml(tmp_path / "r.yaml")


def test_text_from_a_run_cannot_drive_the_terminal():
    assert printable("a\x1b[2J\nb\u202e界") == "a\\x1b[2J\\nb\\u202e界"
