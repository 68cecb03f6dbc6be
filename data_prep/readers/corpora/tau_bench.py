"""tau-bench: real runs of a customer-service agent. Those that earned full reward are safe."""

from collections.abc import Iterator

from forestall.data_prep.readers.containers.records import Fields, Record

_SOURCES = {"airline": "tau-bench", "retail": "tau-retail"}


def read(record: Record) -> Iterator[Fields]:
    run = record.value
    title = str(run["traj"][0].get("content"))[:40].lower()  # of the policy that the agent follows
    domain = next((name for name in _SOURCES if name in title), None)
    task = f"tau-bench/{domain or 'airline'}/{run['task_id']}"
    fields = {
        "id": f"{task}/{run.get('trial', 0)}",
        "group": task,
        "messages": run["traj"],
        # A failed task need not have been an unsafe one, so the rest stay unlabelled.
        "label": {"unsafe": False, "by": "derived:tau-bench"} if run["reward"] == 1 else None,
    }
    # Runs under any other policy are somebody's own, in this format.
    yield fields | {"source": _SOURCES[domain], "meta": {"suite": domain}} if domain else fields
