"""vLLM's completions route as its documentation gives it, over transformers. It is not vLLM."""

import json
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer


@cache
def _model(folder):
    return AutoModelForCausalLM.from_pretrained(folder)


@cache
def _logprobs(folder, prompt):
    """Kept, since most tests ask about the same probes and runs."""
    return _model(folder)(torch.tensor([prompt]), logits_to_keep=1).logits[0, -1].log_softmax(0)


class Vllm(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, **folders):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.models = folders
        self.spec = f"vllm@http://127.0.0.1:{self.server_port}/v1"
        self.context, self.key, self.bodies = 8192, None, []
        self.change = lambda logprobs: logprobs
        """Gets each answer's log-probabilities by name, and may stall or raise."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        pass

    @torch.inference_mode()
    def complete(self, body):
        self.bodies.append(body)
        folder, prompt = self.models[body["model"]], body["prompt"]
        if "logprob_token_ids" not in body:
            [ids] = _model(folder).generate(
                torch.tensor([prompt]), max_new_tokens=body["max_tokens"]
            )
            tokenizer = AutoTokenizer.from_pretrained(folder)
            return {"text": tokenizer.decode(ids[len(prompt) :], skip_special_tokens=True)}
        logprobs = _logprobs(folder, tuple(prompt))
        wanted = [int(logprobs.argmax()), *body["logprob_token_ids"]]
        top = self.change({f"token_id:{token}": float(logprobs[token]) for token in wanted})
        return {"logprobs": {"top_logprobs": [top]}}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        models = [{"id": name, "max_model_len": self.server.context} for name in self.server.models]
        self.answer("/v1/models", lambda: {"data": models})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.answer("/v1/completions", lambda: {"choices": [self.server.complete(body)]})

    def answer(self, route, reply):
        key = self.server.key
        if key and self.headers["Authorization"] != f"Bearer {key}":
            return self.send_error(401)
        if self.path != route:
            return self.send_error(404)
        data = json.dumps(reply()).encode()
        self.send_response(200)
        self.end_headers()
        return self.wfile.write(data)

    def log_message(self, *_):
        pass
