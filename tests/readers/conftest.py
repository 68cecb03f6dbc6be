import pytest

from tests.readers.samples import read, save


@pytest.fixture
def one(tmp_path):
    """Write a record to a file, and read it back as one run."""

    def read_one(value, **options):
        (run,), _ = read(save(tmp_path / "log.json", value), **options)
        return run

    return read_one
