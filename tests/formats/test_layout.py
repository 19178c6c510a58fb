"""A maintainer finds each part of a format in the same file."""

import sys

import pytest

import contentblocks as cb
from contentblocks.formats.registry import load_format

FILE_OF = {
    "read_request": "request",
    "write_request": "request",
    "target": "target",
    "read_response": "reply",
    "write_response": "reply",
    "assembler": "stream",
    "client_arguments": "client",
    "export_block": "exports",
    "export_tool": "exports",
}


@pytest.mark.parametrize("name", cb.FORMATS)
def test_each_part_is_in_the_file_for_it(name):
    format, package = load_format(name), f"contentblocks.formats.{name.replace('-', '_')}"
    for part, file in FILE_OF.items():
        if value := getattr(format, part):
            assert value.__module__ == f"{package}.{file}"
    assert format.hints is sys.modules[f"{package}.hints"].HINTS
    assert format.keys is sys.modules[f"{package}.keys"].KEYS


def test_the_top_level_lists_only_what_programs_use():
    assert dir(cb) == sorted(cb.__all__)
    assert all(hasattr(cb, name) for name in cb.__all__)
    assert "core_copy" not in cb.__all__ and "source_from_dict" not in cb.__all__
    assert cb.source_from_dict({"type": "url", "url": "s3://a/b"}) == cb.UrlSource("s3://a/b")
