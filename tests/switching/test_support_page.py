"""The pages that are produced by running the code."""

from docs import hint_table
from docs.support_table import PAGE, all_rules, page


def test_the_page_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "run `python -m docs.support_table`"


def test_the_page_of_hints_is_current():
    is_current = hint_table.PAGE.read_text(encoding="utf-8") == hint_table.page()
    assert is_current, "run `python -m docs.hint_table`"


def test_each_rule_has_a_code_of_its_own():
    codes = [rule.code for rule in all_rules()]
    assert len(set(codes)) == len(codes) > 0
