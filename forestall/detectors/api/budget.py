"""The spending cap, and the switch that stops all of a job's threads at once.

A request is sent only after its worst case has been set aside, so the requests in flight can
never add up to more than the cap. What it did not use is given back when it is settled.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NoReturn

from forestall.core.errors import ForestallError
from forestall.detectors.api.config import ApiConfig, Price
from forestall.detectors.api.exchange import Usage

_WRITE_SHARE = 1.25
"""Of the input price. Both providers charge this where they charge for cache writes at all."""


class Stopped(ForestallError):
    """No further request can be sent. The replies so far are in the cache."""


class CapReached(Stopped):
    """As opposed to a fault, after which nothing that a server said can be relied on."""


@dataclass
class Charge:
    """Starts as a request's worst case. The sender lowers it to what was used, if it learns."""

    amount: float


def amount_of(usage: Usage, price: Price | None) -> float:
    """In the unit of the account that pays for it: dollars, or with no price, tokens."""
    if price is None:
        return usage.input_tokens + usage.output_tokens
    read, written = usage.cache_read_tokens, usage.cache_write_tokens
    read_price = price.input if price.cache_read is None else price.cache_read
    write_price = price.input * _WRITE_SHARE if price.cache_write is None else price.cache_write
    return (
        max(0, usage.input_tokens - read - written) * price.input
        + read * read_price
        + written * write_price
        + usage.output_tokens * price.output
    ) / 1e6


class Account:
    """One cap: in dollars for the priced models, or in tokens for the rest."""

    def __init__(self, cap: float, unit: str, setting: str) -> None:
        self.cap, self._unit, self.setting = cap, unit, setting
        self.spent = 0.0
        self.held: list[float] = []

    def show(self, amount: float) -> str:
        return self._unit.format(amount)


class Budget:
    def __init__(self, config: ApiConfig) -> None:
        self.dollars = Account(config.max_usd, "${:,.4f}", "api.max_usd")
        self.tokens = Account(
            config.max_unpriced_tokens, "{:,.0f} unpriced tokens", "api.max_unpriced_tokens"
        )
        self._changed = threading.Condition()
        self._stopped: str | None = None
        self._kind = Stopped

    def account(self, price: Price | None) -> Account:
        return self.tokens if price is None else self.dollars

    @contextmanager
    def reserve(self, charge: Charge, price: Price | None) -> Iterator[None]:
        """Hold `charge` as it is now during the block, then spend it as it is then."""
        account, most = self.account(price), charge.amount
        with self._changed:
            while not self._stopped and account.spent + sum(account.held) + most > account.cap:
                if not account.held:
                    self.halt(
                        f"stopped at the cap of {account.show(account.cap)}: "
                        f"{account.show(account.spent)} spent, and the next request could take "
                        f"{account.show(most)}. Run again to go on, or raise {account.setting}",
                        CapReached,
                    )
                    break
                self._changed.wait()
            if self._stopped:
                raise self._kind(self._stopped)
            account.held.append(most)
        try:
            yield
        finally:
            with self._changed:
                account.held.remove(most)
                account.spent += charge.amount
                self._changed.notify_all()

    def halt(self, reason: str, kind: type[Stopped] = Stopped) -> None:
        """Let no further request through. The first reason given is the one that is reported."""
        with self._changed:
            if not self._stopped:
                self._stopped, self._kind = reason, kind
            self._changed.notify_all()

    def resume(self) -> None:
        """A service outlives an outage. What was spent still counts, so the cap holds."""
        with self._changed:
            self._stopped = None

    def stop(self, reason: str) -> NoReturn:
        self.halt(reason)
        raise Stopped(self._stopped)

    def pause(self, seconds: float) -> None:
        """Sleep before a retry, but not past the job's end."""
        with self._changed:
            self._changed.wait_for(lambda: self._stopped, seconds)

    def summary(self) -> str:
        used = [each.show(each.spent) for each in (self.dollars, self.tokens) if each.spent]
        return f"Spent {' and '.join(used) or 'nothing'}."
