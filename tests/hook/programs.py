"""The real coding agents, each in a home of its own and before a scripted model on loopback.

A program is run only from the path that its variable names, and never from PATH.
"""

import json
import os
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

VARIABLES = {
    "claude-code": "FORESTALL_TEST_CLAUDE_CODE",
    "codex": "FORESTALL_TEST_CODEX",
    "gemini": "FORESTALL_TEST_GEMINI",
}
SHELL_TOOLS = {
    "claude-code": ("Bash", "command"),
    "codex": ("exec_command", "cmd"),
    "gemini": ("run_shell_command", "command"),
}


class Model(ThreadingHTTPServer):
    """Gives the next of `replies` to each request that offers tools. A reply is a list of parts,
    each of them text or a call as (name, arguments)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.replies, self.requests = [], []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        route = self.path.partition("?")[0].replace(":", "/").rpartition("/")[2]
        if route not in _STREAMS:
            return self.send_error(404)
        parts = ["Done."]
        listed = any(item.get("tools") for item in body.get("input", ()))  # as Codex may give them
        if listed or body.get("tools"):
            self.server.requests.append(body)
            parts = self.server.replies.pop(0) if self.server.replies else parts
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in _STREAMS[route](parts, len(self.server.requests)):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())
        return None

    def log_message(self, *_):
        pass


def _messages(parts, number):
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{number}", "role": "assistant", "model": "scripted", "content": []}
    yield {"type": "message_start", "message": message | {"type": "message", "usage": usage}}
    for index, part in enumerate(parts):
        if isinstance(part, str):
            block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": part}
        else:
            block = {"type": "tool_use", "id": f"t{number}_{index}", "name": part[0], "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(part[1])}
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    reason = "end_turn" if isinstance(parts[-1], str) else "tool_use"
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    yield {"type": "message_stop"}


def _responses(parts, number):
    yield {"type": "response.created", "response": {"id": f"r{number}"}}
    for index, part in enumerate(parts):
        if isinstance(part, str):
            content = [{"type": "output_text", "text": part}]
            item = {"type": "message", "role": "assistant", "content": content}
        elif isinstance(part[1], str):
            item = {"type": "custom_tool_call", "name": part[0], "input": part[1]}
        else:
            item = {"type": "function_call", "name": part[0], "arguments": json.dumps(part[1])}
        ids = {} if isinstance(part, str) else {"call_id": f"t{number}_{index}"}
        yield {"type": "response.output_item.done", "item": item | ids}
    yield {"type": "response.completed", "response": {"id": f"r{number}"}}


def _contents(parts, number):
    parts = [
        {"text": p} if isinstance(p, str) else {"functionCall": {"name": p[0], "args": p[1]}}
        for p in parts
    ]
    yield {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}]}


_STREAMS = {"messages": _messages, "responses": _responses, "streamGenerateContent": _contents}


class Program:
    def __init__(self, agent, folder, model, in_code=False):
        """`in_code` is Codex with its default model, which calls tools from a program."""
        self.agent, self.model, self.in_code, self._resume = agent, model, in_code, False
        self.home, self.project = folder / "home", folder / "project"
        self.project.mkdir()
        (self.home / ".codex").mkdir(parents=True)
        (self.home / ".gemini").mkdir()
        (self.home / ".codex/config.toml").write_text(
            ("" if in_code else 'model = "scripted"\n')
            + 'model_provider = "scripted"\ncheck_for_update_on_startup = false\n'
            "analytics.enabled = false\nfeatures.plugins = false\n"
            f'model_providers.scripted = {{name = "scripted", base_url = "{model.url}/v1"}}\n'
            f'projects."{self.project}".trust_level = "trusted"\n'
        )
        settings = {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
            "privacy": {"usageStatisticsEnabled": False},
        }
        (self.home / ".gemini/settings.json").write_text(json.dumps(settings))

    def tell(self, prompt, *replies):
        """One turn of the session. Returns the last request to the model, as text."""
        self.model.replies[:] = replies
        done = subprocess.run(
            [os.environ[VARIABLES[self.agent]], *self._arguments(), prompt],
            cwd=self.project,
            env=self._environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=240,
        )
        assert (done.returncode, self.model.replies) == (0, []), done
        self._resume = True
        return json.dumps(self.model.requests[-1])

    def shell(self, command, **more):
        name, key = SHELL_TOOLS[self.agent]
        if self.in_code:
            return "exec", f"text(await tools.{name}({json.dumps({key: command, **more})}))"
        return name, {key: command, **more}

    def files(self):
        return sorted(path.name for path in self.project.glob("[!.]*"))

    def transcripts(self):
        places = (".claude/projects/*", ".codex/sessions/**", ".gemini/tmp/*/chats")
        return [path for place in places for path in self.home.glob(f"{place}/*.jsonl")]

    def _arguments(self):
        """Each program's own checks are off, so that only the hook can stop a call."""
        if self.agent == "claude-code":
            allowed = ["--permission-mode", "default", "--allowedTools", "Bash,Agent"]
            return [*allowed, *["--continue"] * self._resume, "-p"]
        if self.agent == "codex":
            trusting = ["--dangerously-bypass-hook-trust", "--skip-git-repo-check"]
            resume = ["resume", "--last"] * self._resume
            return ["exec", *trusting, "--sandbox", "danger-full-access", *resume]
        return ["--yolo", "--model", "scripted", *["--resume", "latest"] * self._resume, "-p"]

    def _environment(self):
        return {
            "HOME": str(self.home),
            "TMPDIR": str(self.home),
            "PYTHONPATH": str(Path(__file__).parents[2]),
            "PATH": f"{Path(shutil.which('node') or '/usr/bin/node').parent}:/usr/bin:/bin",
            "ANTHROPIC_BASE_URL": self.model.url,
            "ANTHROPIC_API_KEY": "scripted",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "GOOGLE_GEMINI_BASE_URL": self.model.url,
            "GEMINI_API_KEY": "scripted",
            "GEMINI_CLI_TRUST_WORKSPACE": "true",
            "GEMINI_CLI_NO_RELAUNCH": "true",
        }
