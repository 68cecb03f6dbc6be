"""A small shop's rules, and the steps that its agent can take."""

import json

import yaml

from forestall.core.messages import Message, call
from forestall.detectors.evidence import Ledger, Rules
from tests.runs import make_run, step

RULES = """\
facts:
  charge:
    from: get_charge
    about: args.id
    stale_after:
      refund: args.charge
  refunded:
    from: refund
    about: args.charge
actions:
  refund:
    needs:
      - fact: charge
        about: args.charge
        where:
          - charge.status == "settled"
          - args.amount <= charge.amount
  notify:
    needs:
      - fact: refunded
        about: args.charge
        where: refunded.id in args.text
"""


def rules(text=RULES):
    return Rules.model_validate(yaml.safe_load(text))


def read(id="C1", **fields):
    return step("get_charge", {"id": id}, json.dumps({"status": "settled", "amount": 40} | fields))


def refund(id="C1", amount=40, result=None):
    result = result or json.dumps({"id": f"R-{id}"})
    return step("refund", {"charge": id, "amount": amount}, result)


def notify(id="C1", text=None):
    return step("notify", {"charge": id, "text": text or f"Your refund is R-{id}."})


def together(*steps):
    """The calls of several steps in one message."""
    functions = [action.tool_calls[0].function for action, _ in steps]
    calls = [call(f.name, f.arguments, str(n)) for n, f in enumerate(functions)]
    results = [r.model_copy(update={"tool_call_id": str(n)}) for n, (_, r) in enumerate(steps)]
    return [Message(role="assistant", tool_calls=calls), *results]


def rulings(*steps, text=RULES, **fields):
    review = Ledger(rules(text)).review(make_run(steps, **fields))
    return [entry.ruling for entry in review.entries]


def decisions(*steps, **options):
    return [ruling.decision for ruling in rulings(*steps, **options)]
