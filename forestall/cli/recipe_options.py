"""The flags that choose a recipe and change it."""

from collections.abc import Sequence
from typing import Annotated

import typer

from forestall.core.errors import InputError
from forestall.detectors.api.config import ApiConfig, Price, parse_spec

Recipe = Annotated[
    str | None,
    typer.Option(
        "--config",
        metavar="NAME_OR_FILE",
        help="quick, cpu, gpu, gpu-small, reference, trial, a YAML file or an experiment.",
    ),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one key of the recipe. Repeatable."),
]
Prices = Annotated[
    list[str] | None,
    typer.Option(
        "--price",
        metavar="MODEL=IN,OUT",
        help="Dollars for a million tokens. Prices of cache reads and writes may follow."
        " Repeatable.",
    ),
]
MaxUsd = Annotated[
    float | None, typer.Option("--max-usd", min=0, help="The spending cap. It needs --price.")
]


def api_settings(prices: Sequence[str] | None, max_usd: float | None) -> list[str]:
    """`--price` and `--max-usd` as overrides. Other models keep the prices of the recipe."""
    # Key by key, or the price of gpt-4 would replace that of gpt-4.1, which nests in it.
    settings = [
        f"api.prices.{model}.{key}={'null' if usd is None else usd}"
        for model, price in map(_price, prices or ())
        for key, usd in price
    ]
    return settings if max_usd is None else [*settings, f"api.max_usd={max_usd}"]


def require_prices(specs: Sequence[str], api: ApiConfig, max_usd: float | None) -> None:
    """Whoever gives `--max-usd` expects it to hold for every model of the job."""
    for endpoint in map(parse_spec, () if max_usd is None else specs):
        if endpoint.model not in api.prices:
            raise InputError(
                f"--max-usd cannot hold without a price for {endpoint.name}; add --price"
            )


def _price(text: str) -> tuple[str, Price]:
    model, _, amounts = text.partition("=")
    try:
        values = [float(amount) for amount in amounts.split(",")]
        if model and len(values) <= len(Price.model_fields):
            return model, Price(**dict(zip(Price.model_fields, values, strict=False)))
    except ValueError:
        pass
    raise InputError(f"--price {text}: write MODEL=IN,OUT in dollars for a million tokens")
