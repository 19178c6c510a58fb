"""`convert --to rows`, loaded by Polars, PyArrow and DuckDB with no options."""

import duckdb
import polars
import pyarrow.json
from tests.cli.harness import cli
from tests.switching.histories import history

import contentblocks as cb


def test_they_load_even_where_the_first_thousands_of_rows_are_plain_text(tmp_path):
    plain = cb.Conversation([cb.user_message("Hi")] * 25_000)
    half = cb.Conversation([cb.user_message("Half: \ud83d")])
    records = [plain, half, *map(history, range(50))]
    count = sum(len(m.content_blocks) or 1 for each in records for m in each.messages)
    path = str(tmp_path / "rows.jsonl")
    text = "".join(each.to_json() + "\n" for each in records)
    assert cli("convert", "--to", "rows", "-o", path, input=text).exit_code == 0
    assert polars.read_ndjson(path).height == pyarrow.json.read_json(path).num_rows == count
    assert len(duckdb.sql(f"select * from '{path}'").fetchall()) == count
