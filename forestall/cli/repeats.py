"""An option that takes one value is refused if it is given two."""

from collections import Counter
from typing import Any

from typer.core import TyperCommand, TyperOption

from forestall.core.errors import InputError


class WithoutRepeats(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """The parser keeps the last of an option's values, which would drop a file of labels."""
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for each, times in Counter(given).items():
            if times > 1 and isinstance(each, TyperOption) and not (each.multiple or each.is_flag):
                raise InputError(f"{each.opts[-1]} takes one value, and was given {times} times")
        return super().parse_args(ctx, args)
