"""YAML that a person wrote: recipes, rules and scenarios."""

from pathlib import Path
from typing import Any

import yaml

from forestall.core.errors import InputError
from forestall.core.text import read_text

_MAX_DEPTH = 200


class StrictLoader(yaml.CSafeLoader):
    """Refuses runaway nesting and repeated keys."""

    _depth = 0

    def descend_resolver(self, current_node: yaml.Node, current_index: object) -> None:
        """Called on entering each node. The C loader recurses, and would overflow the stack."""
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            problem = f"nested more than {_MAX_DEPTH} levels deep"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=current_node.start_mark)

    def ascend_resolver(self) -> None:
        self._depth -= 1

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """PyYAML lets the last of two equal keys win, which would silently drop a setting."""
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"the key {key.value!r} is repeated"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    """Parse a file. A fault is an `InputError` that names the line."""
    text = read_text(path)
    try:
        return yaml.load(text, StrictLoader)
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        problem = str(error).splitlines()[0]
        raise InputError(f"{path}: not valid YAML: {problem}") from None
