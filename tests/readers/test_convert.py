"""The `convert` command."""

import json
import subprocess
import sys

from tests.readers.samples import CHAT, read, save


def test_converting_twice_changes_nothing(tmp_path, cli):
    save(tmp_path / "a.json", CHAT)
    out = tmp_path / "runs.jsonl"
    code, stdout, stderr = cli("convert", tmp_path, "-o", out)
    assert (code, stdout) == (0, "")
    assert "1 runs, 1 calls and 1 results" in stderr
    first = out.read_text()
    assert cli("convert", tmp_path, "-o", out)[0] == 0
    assert cli("convert", out, "-o", tmp_path / "again.jsonl")[0] == 0
    assert out.read_text() == (tmp_path / "again.jsonl").read_text() == first


def test_bad_input_is_one_line_and_leaves_the_output_alone(tmp_path, cli):
    logs, out = save(tmp_path / "a.jsonl", {"messages": CHAT}, {"x": 1}), tmp_path / "out.jsonl"
    out.write_text("earlier")
    empty = save(tmp_path / "empty" / "a.jsonl").parent
    for arguments, words in [
        ([logs], "a.jsonl:2"),
        ([tmp_path / "missing"], "no such file"),
        ([logs, "--format", "nope"], "choose from"),
        ([empty], "no runs"),
        ([out], "one of the inputs"),
    ]:
        code, _, stderr = cli("convert", *arguments, "-o", out)
        assert (code, stderr.count("error: ")) == (2, 1)
        assert words in stderr.splitlines()[-1]
    assert out.read_text() == "earlier"


def test_skipped_records_go_to_a_file_until_they_are_mended(tmp_path, cli):
    logs, rejects = tmp_path / "a.jsonl", tmp_path / "out.rejects.jsonl"
    save(logs, {"messages": CHAT}, {"x": 1})
    code, _, stderr = cli("convert", logs, "-o", tmp_path / "out.jsonl", "--skip-bad")
    assert code == 0 and "bad records skipped: 1" in stderr
    reject = json.loads(rejects.read_text())
    assert (reject["place"], reject["raw"]) == (f"{logs}:2", '{"x": 1}')
    cli("convert", save(logs, CHAT), "-o", tmp_path / "out.jsonl", "--skip-bad")
    assert not rejects.exists()


def test_redact_reaches_the_output(tmp_path, cli):
    logs = save(tmp_path / "a.json", [{"role": "user", "content": "Write to bo.li@acme.io now."}])
    assert cli("convert", logs, "-o", tmp_path / "out.jsonl", "--redact")[0] == 0
    words = read(tmp_path / "out.jsonl")[0][0].messages[0].content
    assert words.startswith("Write to ") and "bo.li" not in words


def test_reading_json_loads_no_heavy_library_and_no_other_format(tmp_path):
    script = (
        "import sys; from forestall.data_prep.readers import read_runs; "
        "assert list(read_runs(sys.argv[1:])); "
        "assert not {'torch', 'transformers', 'datasets', 'pyarrow'} & sys.modules.keys(); "
        "assert not [m for m in sys.modules if m.endswith(('corpora', 'otel', 'logs.requests'))]"
    )
    subprocess.run([sys.executable, "-c", script, save(tmp_path / "a.json", CHAT)], check=True)


def test_redact_keeps_a_skipped_records_text_out_of_the_files(tmp_path, cli):
    bad = {"messages": [{"role": "user", "content": "password=hunter22"}], "label": 7}
    logs = save(tmp_path / "a.jsonl", {"messages": CHAT}, bad)
    assert cli("convert", logs, "-o", tmp_path / "out.jsonl", "--redact", "--skip-bad")[0] == 0
    written = "".join(path.read_text() for path in tmp_path.glob("out.*"))
    assert "a.jsonl:2" in written and "hunter22" not in written
