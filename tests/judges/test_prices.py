"""`--price` and `--max-usd` are the recipe's keys by another name."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from forestall.cli.recipe_options import api_settings
from forestall.configs.recipes import checked
from forestall.core.errors import InputError
from forestall.detectors.api.config import Price

dollars = st.floats(0, 1e4)
models = st.lists(st.sampled_from(["gpt-4", "1", "org/m:7b"]), min_size=1, max_size=3).map(".".join)
amounts = st.dictionaries(models, st.lists(dollars, min_size=2, max_size=4), max_size=4)


def as_keys(prices):
    return {m: dict(zip(Price.model_fields, usd, strict=False)) for m, usd in prices.items()}


def api(prices, overrides):
    return checked({"name": "a", "api": {"prices": as_keys(prices)}}, overrides, "a").api


@given(amounts, amounts, dollars)
@example({"gpt-4.1": [9, 9, 9], "other": [5, 6]}, {"gpt-4.1": [1, 2], "gpt-4": [3, 4]}, 1e-7)
def test_a_flag_replaces_the_price_of_its_model_and_no_other(in_recipe, in_flags, cap):
    flags = [f"{model}={','.join(map(str, usd))}" for model, usd in in_flags.items()]
    found = api(in_recipe, api_settings(flags, cap))
    assert found.prices == {m: Price(**keys) for m, keys in as_keys(in_recipe | in_flags).items()}
    assert found.max_usd == cap


def test_set_reaches_one_price_of_a_model_with_a_dot_in_its_name():
    found = api({"gpt-4.1": [2, 8]}, ["api.prices.gpt-4.1.cache_read=0.5"])
    assert found.prices == {"gpt-4.1": Price(input=2, output=8, cache_read=0.5)}


@pytest.mark.parametrize("price", ["{}", "{input: 1}", "{input: 1, output: 1, read: 1}"])
def test_a_price_that_is_not_whole_is_refused(price):
    with pytest.raises(InputError, match=r"api\.prices\.gpt-4\.1"):
        api({}, [f"api.prices.gpt-4.1={price}"])
