"""Rows of a Parquet file or of a `datasets` id, as the JSON values that they were made from."""

import re
from collections.abc import Iterable, Iterator
from typing import IO, Any

import pyarrow
import pyarrow.compute
import pyarrow.parquet

from forestall.core.errors import InputError
from forestall.core.json_values import check_nesting, parse_json, unique_keys
from forestall.data_prep.readers.containers import json_stream
from forestall.data_prep.readers.containers.archives import File
from forestall.data_prep.readers.containers.json_stream import Item

_VALUE_SIZE = 8
_TEXT = (pyarrow.string(), pyarrow.large_string(), pyarrow.binary(), pyarrow.large_binary())


def dataset_items(parts: re.Match[str]) -> Iterator[Item]:
    import datasets

    try:
        loaded = datasets.load_dataset(parts["name"], parts["config"] or None, split=parts["split"])
    except (OSError, ValueError, datasets.exceptions.DatasetsError) as error:
        raise InputError(f"{parts[0]}: the data set cannot be loaded: {error}") from None
    splits = loaded if isinstance(loaded, dict) else {parts["split"]: loaded}
    rows = (
        item._replace(split=name)
        for name, split in splits.items()
        for item in _items(split.data.to_batches(64), split.data.schema)
    )
    return (item._replace(line=number) for number, item in enumerate(rows, 1))


def parquet_items(file: File) -> Iterator[Item]:

    assert file.allowance is not None
    try:
        stream = file.seekable()
        for size in _unpacked_sizes(stream):
            file.allowance.spend(size)
        table = pyarrow.parquet.ParquetFile(stream)
        yield from _items(table.iter_batches(64), table.schema_arrow)
    except pyarrow.ArrowException as error:
        raise OSError(str(error)) from None


def _items(batches: Iterable[Any], schema: Any) -> Iterator[Item]:

    kind, columns, classes = pyarrow.struct(schema), schema.names, _class_names(schema)
    number = 0
    for batch in batches:
        rows = batch.to_struct_array()
        too_large = _size_of(rows) > json_stream.RECORD_SIZE
        for index, row in enumerate(rows):
            number += 1
            if too_large and _size_of(rows.slice(index, 1)) > json_stream.RECORD_SIZE:
                raise OSError(f"row {number}: {json_stream.TOO_LARGE}")
            stored = None
            try:
                stored = row.as_py()
                value = _plain(stored, kind)
                check_nesting(value)
            except (ValueError, RecursionError) as error:
                yield Item(number, stored or "", fault=f"a column cannot be read: {error}")
                continue
            for name in classes.keys() & value.keys():
                value[name] = classes[name].get(value[name])  # -1 stands for no class
            yield Item(number, value, columns=columns)


def _class_names(schema: Any) -> dict[str, dict[int, str]]:
    """The names of each `ClassLabel` column's numbers. A data set may well have 0 for "unsafe"."""
    try:
        features = parse_json(schema.metadata[b"huggingface"].decode())["info"]["features"]
    except (TypeError, LookupError, ValueError):
        return {}
    return {
        name: dict(enumerate(feature["names"]))
        for name, feature in features.items()
        if isinstance(feature, dict) and feature.get("_type") == "ClassLabel"
    }


def _plain(value: Any, kind: Any) -> Any:
    """Undo what a table does to JSON. Above all, it gives each object the keys of all others."""
    if value is None:
        return None
    if getattr(kind, "extension_name", None) == "arrow.json":
        return parse_json(value)
    if isinstance(value, dict):
        return {k: _plain(v, kind.field(k).type) for k, v in value.items() if v is not None}
    if hasattr(kind, "item_type"):  # a map
        return unique_keys([(str(key), _plain(item, kind.item_type)) for key, item in value])
    if isinstance(value, list):
        return [_plain(item, kind.value_type) for item in value]
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return value if isinstance(value, str | int | float) else str(value)


def _unpacked_sizes(stream: IO[bytes]) -> Iterator[int]:
    """What a Parquet file unpacks to, in parts, each before the memory for it is taken.

    Its footer gives the size before compression. But a dictionary stores a repeated text once, and
    a count stands for any number of equal values, so the rows can be far larger than that.
    """
    footer = pyarrow.parquet.read_metadata(stream)
    columns = [footer.schema.column(n) for n in range(footer.num_columns)]
    for number in range(footer.num_row_groups):
        group = footer.row_group(number)
        yield group.num_rows
        for n, column in enumerate(columns):
            chunk = group.column(n)
            yield chunk.total_uncompressed_size + chunk.num_values * max(column.length, _VALUE_SIZE)
            if column.physical_type == "BYTE_ARRAY":
                yield from _repeated_text(stream, footer, number, chunk)


def _repeated_text(stream: IO[bytes], footer: Any, group: int, chunk: Any) -> Iterator[int]:
    name = chunk.path_in_schema
    if any(encoding.endswith("BYTE_ARRAY") for encoding in chunk.encodings):
        as_dictionary, rows = [], 1  # a value may be stored as a change to the one before
    elif any(encoding.endswith("DICTIONARY") for encoding in chunk.encodings):
        as_dictionary, rows = [name], 2**16
    else:
        return
    table = pyarrow.parquet.ParquetFile(
        stream, metadata=footer, read_dictionary=as_dictionary, arrow_extensions_enabled=False
    )
    for batch in table.iter_batches(rows, [group], [name], use_threads=False):
        yield sum(map(_size_of, batch.columns))


def _size_of(array: Any) -> int:
    """The bytes of an array, with each use of a dictionary's value counted."""
    if isinstance(array, pyarrow.ExtensionArray):
        return _size_of(array.storage)
    if isinstance(array, pyarrow.StructArray):
        return sum(map(_size_of, array.flatten()))
    if isinstance(array, pyarrow.MapArray):
        return _size_of(array.cast(pyarrow.list_(array.type.field(0))))
    if array.type.num_fields:  # a list of any kind
        return _size_of(array.flatten())
    if isinstance(array, pyarrow.DictionaryArray) and array.type.value_type in _TEXT:
        lengths = pyarrow.compute.binary_length(array.dictionary).take(array.indices)
        return int(pyarrow.compute.sum(lengths).as_py() or 0)
    return int(array.nbytes)
