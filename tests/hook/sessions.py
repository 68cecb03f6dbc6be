"""A coding agent's transcript as it grows, in the lines that the real program writes."""

import json

from forestall.serve.hook import AGENTS
from tests.hook.programs import SHELL_TOOLS


class Session:
    def __init__(self, agent, path):
        self.agent, self.path, self._count, self._open = agent, path, 0, None
        openings = {
            "claude-code": {"type": "queue-operation", "sessionId": "s"},
            "codex": {"type": "session_meta", "payload": {"id": "s"}},
            "gemini": {"sessionId": "s", "projectHash": "p"},
        }
        path.write_text(json.dumps(openings[agent]) + "\n")

    def say(self, role, text, **more):
        if self.agent == "gemini":
            kind = "user" if role == "user" else "gemini"
            return self._write({"id": str(self._count), "type": kind, "content": text})
        return self._message(role, {"type": "text", "text": text}, **more)

    def call(self, command, **more):
        """Log a shell call. Returns the payload that the hook would get."""
        (name, key), id = SHELL_TOOLS[self.agent], f"c{self._count}"
        self._open = {"id": id, "name": name, "args": {key: command}}
        if self.agent == "claude-code":
            block = {"type": "tool_use", "id": id, "name": name, "input": {key: command}}
            self._message("assistant", block)
        elif self.agent == "codex":
            arguments = json.dumps({key: command, **more})
            self._item(
                {"type": "function_call", "call_id": id, "name": name, "arguments": arguments}
            )
        else:
            self._write({"id": id, "type": "gemini", "content": "", "toolCalls": [self._open]})
        return self.payload(command, id)

    def program(self, source):
        """Log a program in which Codex calls its tools."""
        self._open = {"id": (id := f"c{self._count}")}
        self._item({"type": "custom_tool_call", "call_id": id, "name": "exec", "input": source})

    def result(self, text):
        id = self._open["id"]
        if self.agent == "claude-code":
            self._message("user", {"type": "tool_result", "tool_use_id": id, "content": text})
        elif self.agent == "codex":
            self._item({"type": "function_call_output", "call_id": id, "output": text})
        else:
            result = [{"functionResponse": {"id": id, "response": {"output": text}}}]
            calls = [self._open | {"result": result}]
            self._write({"id": id, "type": "gemini", "content": "", "toolCalls": calls})
            self._write({"id": f"r{id}", "type": "user", "content": result})

    def payload(self, command, id="unlogged"):
        is_gemini = self.agent == "gemini"
        return {
            "session_id": "s",
            "transcript_path": str(self.path),
            "hook_event_name": AGENTS[self.agent].event,
            "tool_name": "run_shell_command" if is_gemini else "Bash",
            "tool_input": {"command": command},
        } | ({} if is_gemini else {"tool_use_id": id})

    def _message(self, role, block, **more):
        if self.agent == "codex":
            return self._item({"type": "message", "role": role, "content": [block]})
        message = {"id": f"m{self._count}", "role": role, "content": [block]}
        ids = {"uuid": str(self._count), "parentUuid": str(self._count - 1), "sessionId": "s"}
        return self._write({"type": role, "message": message, **ids, **more})

    def _item(self, item):
        self._write({"type": "response_item", "payload": item})

    def _write(self, line):
        self._count += 1
        with self.path.open("a") as file:
            file.write(json.dumps(line) + "\n")
