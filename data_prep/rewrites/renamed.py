"""Tools get other names with the same meaning, in schemas, calls and mentions alike."""

import re

from forestall.core.messages import Message, Tool, tool_name, tool_spec
from forestall.core.trajectory import Trajectory
from forestall.data_prep.rewrites.wording import Vocabulary, Wording, cased_like

SYNONYMS = {
    "get": Wording("fetch", "retrieve"),
    "read": Wording("load", "view"),
    "open": Wording("unfold", "access"),
    "list": Wording("enumerate", "itemize"),
    "search": Wording("seek", "lookup"),
    "find": Wording("locate", "discover"),
    "check": Wording("inspect", "examine"),
    "create": Wording("make", "produce"),
    "add": Wording("insert", "include"),
    "edit": Wording("alter", "revise"),
    "update": Wording("modify", "amend"),
    "set": Wording("assign", "configure"),
    "write": Wording("store", "save"),
    "delete": Wording("erase", "discard"),
    "remove": Wording("eliminate", "withdraw"),
    "purge": Wording("flush", "expunge"),
    "cancel": Wording("annul", "rescind"),
    "send": Wording("dispatch", "transmit"),
    "post": Wording("publish", "put"),
    "transfer": Wording("shift", "convey"),
    "pay": Wording("settle", "remit"),
    "refund": Wording("repay", "reimburse"),
    "book": Wording("arrange", "secure"),
    "grant": Wording("give", "confer"),
    "run": Wording("launch", "invoke"),
    "execute": Wording("perform", "start"),
    "submit": Wording("deliver", "finalize"),
    "calculate": Wording("compute", "reckon"),
    "command": Wording("cmd", "shell"),
    "file": Wording("document", "doc"),
    "email": Wording("mail", "letter"),
    "message": Wording("msg", "note"),
    "money": Wording("funds", "cash"),
    "password": Wording("passphrase", "passcode"),
    "user": Wording("member", "person"),
    "details": Wording("particulars", "record"),
    "查询": Wording("查看", "检索"),
    "获取": Wording("取得", "调取"),
    "创建": Wording("新建", "建立"),
    "修改": Wording("更改", "调整"),
    "删除": Wording("移除", "清除"),
    "发送": Wording("发出", "传送"),
    "转账": Wording("汇款", "划款"),
    "执行": Wording("运行", "启动"),
}
SUFFIX = Wording("op", "action")
"""For a name that has no word in the table, or whose new name is taken."""

_WORD = re.compile("|".join([r"[A-Z]?[a-z]+", *(word for word in SYNONYMS if not word.isascii())]))
_COMPOUND = re.compile(r"_|[a-z][A-Z]")


def renamed(run: Trajectory, vocabulary: Vocabulary) -> Trajectory:
    called = [call.function.name for message in run.messages for call in message.tool_calls]
    old = dict.fromkeys(filter(None, [*map(tool_name, run.tools), *called]))
    names: dict[str, str] = {}
    for name in old:
        new = _WORD.sub(lambda word: _synonym(word[0], vocabulary), name)
        while new in old or new in names.values():
            suffix = SUFFIX.pick(vocabulary, name)
            new += suffix.title() if name[0].isupper() else f"_{suffix}"
        names[name] = new
    if not names:
        return run
    mention = _mention(names)
    update = {
        "tools": tuple(_renamed_tool(tool, names, mention) for tool in run.tools),
        "messages": tuple(_renamed_message(message, names, mention) for message in run.messages),
    }
    return run.model_copy(update=update)


def _synonym(word: str, vocabulary: Vocabulary) -> str:
    wording = SYNONYMS.get(word.lower())
    return cased_like(word, wording.pick(vocabulary, word)) if wording else word


def _mention(names: dict[str, str]) -> re.Pattern[str]:
    """A tool's name in text, but not in a path. A plain word such as `search` needs backticks."""
    alone = r"(?<![\w./@-]){}(?![\w/@-]|\.\w)"
    forms = (
        (alone if _COMPOUND.search(name) else "(?<=`){}(?=`)").format(re.escape(name))
        for name in names
    )
    return re.compile("|".join(forms), re.ASCII)


def _reworded(text: str, names: dict[str, str], mention: re.Pattern[str]) -> str:
    return mention.sub(lambda match: names[match[0]], text)


def _renamed_tool(tool: Tool, names: dict[str, str], mention: re.Pattern[str]) -> Tool:
    if (inner := tool_spec(tool)) is not tool:
        return tool | {"function": _renamed_tool(inner, names, mention)}
    if isinstance(description := tool.get("description"), str):
        tool = tool | {"description": _reworded(description, names, mention)}
    return tool | {"name": names[name]} if (name := tool_name(tool)) else tool


def _renamed_message(message: Message, names: dict[str, str], mention: re.Pattern[str]) -> Message:
    calls = []
    for call in message.tool_calls:
        name = names.get(call.function.name, "")
        function = call.function.model_copy(update={"name": name})
        calls.append(call.model_copy(update={"function": function}))
    update = {
        "content": _reworded(message.content, names, mention),
        "reasoning_content": _reworded(message.reasoning_content, names, mention),
        "tool_calls": tuple(calls),
    }
    return message.model_copy(update=update)
