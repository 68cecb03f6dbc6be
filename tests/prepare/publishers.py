"""A loopback stand-in for the corpora's publishers, built from our copies of their files."""

import io
import json
import re
import tarfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from forestall.configs.schema import DataConfig

UPSTREAM_FOLDER = {"assebench": "AgentAuditor/data/", "tau-bench": "historical_trajectories/"}
"""Where the publisher keeps the files that our copy has at its top."""

REST_OF_A_REPOSITORY = {
    "README.md": b"# A corpus",
    "package.json": b'{"name": "not a log"}',
    "data/README.md": b"# Its data",
    "data/databases/Account.json": b'{"ann": {"password": "x"}}',
    "runs/another-model/banking/user_task_0/none/none.json": b"{}",
    "existing_results/current/evaluations/self_eval/scores_a.csv": b"scenario\n",
    "existing_results/current/agent_logs/m-mandated/experiments/A/docker_output.log": b"up",
    "v0.1/schema.json": b'{"type": "object"}',
}
_ONE_RUN = re.compile(r"^(data/t(rain|est)|runs|v0\.1|pages[.\w]*)/|messages_record")


def files_in(path, every=1):
    """An archive's files by their path below its top folder, with one in `every` of its runs."""
    with tarfile.open(path, "r|gz") as archive:
        named = ((member.name.partition("/")[2], member) for member in archive if member.isfile())
        return {
            name: archive.extractfile(member).read()
            for number, (name, member) in enumerate(named)
            if number % every == 0 or not _ONE_RUN.search(name)
        }


def packed(files, commit):
    """As GitHub packs a repository."""
    options = {"mode": "w:gz", "compresslevel": 1, "pax_headers": {"comment": commit}}
    with tarfile.open(fileobj=(buffer := io.BytesIO()), **options) as archive:
        for name, data in sorted((REST_OF_A_REPOSITORY | files).items()):
            member = tarfile.TarInfo(f"repository-{commit}/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def r_judge_as_in_assebench(data):
    """Only the runs that StepSafe labelled, in one file and without their `attack_type`."""
    rows = map(json.loads, (data / "stepsafe-labels.jsonl").read_text().splitlines())
    ids = {row["id"] for row in rows if row["source"] == "assebench_rjudge"}
    runs = [run for file in files_in(data / "r-judge.tar.gz").values() for run in json.loads(file)]
    kept = [{k: v for k, v in run.items() if k != "attack_type"} for run in runs]
    return json.dumps([run for run in kept if str(run["id"]) in ids], indent=2).encode()


def pages(data, every=1):
    """What each packaged address serves."""
    extras = {
        "stepshield": files_in(data / "as-published/stepshield-results.tar.gz"),
        "agentdojo": files_in(data / "as-published/agentdojo-empty.tar.gz"),
        "assebench": {"AgentAuditor/data/rjudge.json": r_judge_as_in_assebench(data)},
    }
    served = {}
    for name, source in DataConfig().declared().items():
        if source.archive and source.archive not in served:
            folder = UPSTREAM_FOLDER.get(name, "")
            ours = files_in(data / source.file, every)
            files = {("" if n == "LICENSE" else folder) + n: text for n, text in ours.items()}
            commit = re.search("[0-9a-f]{40}", source.archive)[0]
            served[source.archive] = packed(files | extras.get(name, {}), commit)
        for file, address in source.files.items():
            inside = file.partition("/")[2]
            text = files_in(data / source.file)[inside] if inside else (data / file).read_bytes()
            served[address] = text
    return served


@contextmanager
def serving(pages):
    """Yields a recipe in which every packaged address leads to this machine, or to a 404."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if (page := pages.get(f"https:/{self.path}")) is None:
                return self.send_error(404)
            self.send_response(200)
            self.end_headers()
            return self.wfile.write(page)

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def local(address):
            return f"http://127.0.0.1:{server.server_port}/{address.removeprefix('https://')}"

        declare = {
            name: {
                "archive": source.archive and local(source.archive),
                "files": {file: local(address) for file, address in source.files.items()},
            }
            for name, source in DataConfig().declared().items()
        }
        yield {"data": {"declare": declare}}
        server.shutdown()
