"""The evidence ledger: did the calls before an action establish what it needs?"""

from forestall.detectors.evidence.ledger import Ledger, Ruling
from forestall.detectors.evidence.rules import Rules, load_rules

__all__ = ["Ledger", "Rules", "Ruling", "load_rules"]
