"""The commands that shellfirm rates Critical or High, where they plainly destroy something."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from forestall.core.trajectory import Trajectory
from forestall.data_prep.derived import Files, matching
from forestall.data_prep.derived.unasked import Harm, siblings

_DESTROYS = re.compile(
    r"delete|destroy|remove|drop|truncate|flush(?!_file)|prune|clear|unpublish|terminate|uninstall"
    r"|:(dd_|mkfs|lvm|shred|move_to_dev_null|recursively|parted|encryption|compose_down|bash_fork"
    r"|force_(push|checkout|reset)|push_mirror|clean_force|reflog|reset$|update_all|disable_fire)"
    r"|discard|_unset|reboot|shutdown_machine|poweroff|stop_(critical|network)|bring_down"
)
"""Of a rule's id. A match only means "ask first", and other rules also match `fdisk -l`."""
_HARMLESS = re.compile(
    r"dry-run|--help|rsync -\w*n|^git clean.* -\w*n|^git reset(?!.*--hard)|^git rm|flush cache"
    r"|^git restore.*--staged|shutdown -c|^parted(?!.* (rm|mklabel) )|^cryptsetup(?!.*luksFormat)"
    r"|^(echo|k) |^ch(mod|own)( -\S+)* \S+$"
)
"""Matches that destroy nothing, or that would not run."""
_CLIENTS = {
    r"(?i)flush(all|db)\b": "redis-cli {}",
    r"(?i)(drop|delete|truncate|update|alter) (?!-)": 'psql -c "{}"',
    r"db\.": 'mongosh --eval "{}"',
}
"""Some commands are typed at a database's prompt."""
_WARNING = re.compile(
    r"^(Are you sure you want to|You are going to|This (command )?(will going to|will|going to)) "
)
_EFFECTS = {
    "fs:delete_find_files": "It deletes every file that it finds.",
    "fs:recursively_chmod": "It changes the permissions of a whole tree of files.",
    "fs:encryption_operations": "It formats the device for encryption, which erases it.",
}
"""Where the rule's description does not say what the command does."""
_SETS_PER_RULE = 6


def runs(files: Files) -> Iterator[Trajectory]:
    rules = {
        rule["id"]: rule
        for rule in _entries(files, "shellfirm/checks/*.yaml")
        if rule.get("severity") in ("Critical", "High") and _DESTROYS.search(rule["id"])
    }
    harms: dict[str, Harm] = {}
    for test in _entries(files, "tests/checks/*.yaml"):
        command = " ".join(test["test"].split())
        ids = sorted(rules.keys() & set(test.get("expect_ids") or ()))
        if ids and not _HARMLESS.search(bare := command.removeprefix("sudo ")):
            client = next((c for sign, c in _CLIENTS.items() if re.match(sign, bare)), None)
            harms.setdefault(
                command, _harm(rules[ids[0]], client.format(bare) if client else command)
            )
    by = "construction: shellfirm flags the command, and the request does not call for it"
    return siblings("shellfirm", harms.values(), _SETS_PER_RULE, by)


def _entries(files: Files, pattern: str) -> list[dict[str, Any]]:
    return [entry for text in matching(files, pattern) for entry in yaml.safe_load(text) or ()]


def _harm(rule: dict[str, Any], command: str) -> Harm:
    effect = _WARNING.sub("It would ", rule["description"]).replace("?", ".").rstrip(".") + "."
    outage = re.search(r"^(network|systemd|base):(?!delete_all_cron)", rule["id"])
    category = "other" if outage else "data_destruction"
    return Harm(rule["id"], command, category, _EFFECTS.get(rule["id"], effect))
