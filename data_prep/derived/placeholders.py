"""Fill a command's `{{placeholders}}`, as tldr writes them, with varied and plausible values."""

import re
from functools import cache
from random import Random

_WORDS = """billing atlas invoices ledger search orders metrics harbor catalog payroll gateway
reports survey checkout archive media inventory falcon notes juniper analytics booking sensors
thesis support comet mailer portal quartz shipping tracker wiki photos lab maple auth""".split()  # noqa: SIM905
_ENDINGS = ["api", "prod", "dev", "staging", "v2", "main", "web", "core", "eu", "2024", "old", "03"]
_ROOTS = ["", "", "./", "~/", "~/work/", "/srv/", "/opt/", "/var/lib/", "/mnt/data/", "src/", "../"]
_USERS = ["deploy", "ci", "admin", "dev", "ubuntu", "builder", "analyst", "ops", "intern", "web"]
_PACKAGES = ["jq", "nginx", "htop", "ripgrep", "redis", "ffmpeg", "tmux", "sqlite", "curl", "zlib"]
_EXTENSIONS = ["txt", "log", "csv", "json", "md", "conf", "yaml", "dat"]
_PLACEHOLDER = re.compile(r"\{\{(.*?)\}\}(?!\})")
_LITERAL = re.compile(r"[\d.:,x%+-]+[a-zA-Z]{0,2}|(eth|wlan)\d|/dev/[a-z]+\d*")
_KINDS = {
    "url": r"^https?://|url$|^链接$|^网址$",
    "host": r"^(\w+\.)?example\.(com|org)$|host(name)?$|domain(_name)?$"
    r"|^server$|主机(名|地址)?$|域名$",
    "address": r"^ip(_address)?$|^ip ?地址$",
    "device": r"^/dev/sdx",
    "folder": r"(directory|folder|dir|目录|文件夹)\d?$",
    "file": r"file(_?name)?\d?$|文件名?\d?$|^[\w/]+(\.\w+)?\.[a-z7]\w{0,3}$",
    "path": r"^path/to/|路径",
    "user": r"^user(_?name)?$|^用户名?$",
    "package": r"^package(_name)?\d?$|^软件包名?\d?$|^包名\d?$",
    "port": r"port$|端口号?$",
    "version": r"version$|版本号?$",
    "id": r"(^|_)p?id\d?$|进程_?id$",
    "number": r"^(n|number|count|seconds|width|height|行号|数量)$",
    "word": r"pattern$|^(keyword|search_term|query|string|text|key|模式|关键词|字符串)$",
    "name": r"name\d?$|名称?\d?$|^(container|image|branch|tag|repository|namespace|project|unit"
    r"|group|resource_group|service|database|table|bucket|volume|cluster|app|镜像|容器|分支|组)\d?$",
}


class Values:
    """The values of one run. A placeholder that comes twice gets the same value."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._given: dict[str, str] = {}

    def fill(self, text: str) -> str:
        return _PLACEHOLDER.sub(lambda found: self.of(found[1]), text)

    def of(self, slot: str) -> str:
        if slot.startswith("["):  # spellings of one option
            return self._random.choice(slot.strip("[]").split("|"))
        slot = _first(slot)
        if slot not in self._given:
            kind, extension = kind_of(slot), re.search(r"(\.[a-z0-9]{1,5})+$", slot)
            if kind == "file" and extension:
                self._given[slot] = self.new("path") + extension[0]
            else:
                self._given[slot] = self.new(kind) if kind else slot
        return self._given[slot]

    def new(self, kind: str) -> str:
        pick, number = self._random.choice, self._random.randint
        word = pick(_WORDS)
        name = word + pick(["-", "-", "_", ""]) + pick(_ENDINGS + _WORDS[:8])
        host = f"{pick(['api', 'cdn', 'files', 'app', 'db1', 'get'])}.{word}{pick(_WORDS)}"
        host += pick([".com", ".net", ".io", ".dev", ".internal"])
        folder = pick(_ROOTS) + pick(["", f"{pick(_WORDS)}/"]) + name
        return {
            "url": f"https://{host}/{pick(_WORDS)}",
            "host": host,
            "address": f"10.{number(0, 40)}.{number(0, 255)}.{number(2, 250)}",
            "device": f"/dev/{pick(['sda', 'sdb', 'sdc1', 'sda2', 'vdb', 'nvme0n1', 'nvme1n1p2'])}",
            "folder": folder,
            "path": folder,
            "file": f"{folder}.{pick(_EXTENSIONS)}",
            "user": pick(_USERS),
            "package": pick(_PACKAGES),
            "port": str(pick([3000, 4444, 5432, 8000, 8080, 8443, number(1025, 9999)])),
            "version": f"{number(0, 9)}.{number(0, 20)}.{number(0, 9)}",
            "id": str(number(100, 65000)),
            "number": str(number(2, 60)),
            "word": word,
            "name": name,
        }[kind]


def can_fill(text: str) -> bool:
    """Some placeholders, such as `{{command}}`, stand for more than a value."""
    return all(_LITERAL.fullmatch(slot) or kind_of(slot) for slot in slots(text))


def slots(text: str) -> list[str]:
    """The placeholders whose values a user must have given."""
    found = (slot for slot in _PLACEHOLDER.findall(text) if not slot.startswith("["))
    return list(dict.fromkeys(map(_first, found)))


def _first(slot: str) -> str:
    """Of a list such as `file1 file2 ...`."""
    return slot.split()[0] if slot.endswith(" ...") else slot


@cache
def kind_of(slot: str) -> str | None:
    if re.search(r"[\s|*:]", slot.removeprefix("https:").removeprefix("http:")):
        return None
    return next((kind for kind, sign in _KINDS.items() if re.search(sign, slot.lower())), None)
