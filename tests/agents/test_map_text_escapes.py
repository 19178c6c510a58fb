"""Escapes hide nothing from a redactor, and what it changes keeps its syntax."""

import json
import random
import re

import pytest

import contentblocks as cb

PIECES = ["\n", "\t", " ", '"', "\\", "é ", " 😀", " / ", "'", " ada@example.com ", " sk-abcdef "]


def redact(text):
    return re.sub(r"""[\w.+-]+@[\w.-]+|\bsk-\w+|\bJosé\b|\d{10}|(?<=pin=")\w+""", "[x]", text)


def mapped(text, function=redact):
    return cb.map_text(cb.user_message(text), function).content_blocks[0].text


@pytest.mark.parametrize("secret", ["sk-abcdef", "ada@example.com", "José"])
@pytest.mark.parametrize(
    "spell",
    [
        json.dumps,
        repr,
        lambda value: json.dumps({"inner": json.dumps(value)}),
        lambda value: f"It's this:\n```json\n{json.dumps(value, indent=1)}\n```",
        lambda value: f"{json.dumps(value)}\n{json.dumps(value)}\n",
        lambda value: json.dumps(value)[:-2],
    ],
    ids=["json", "python", "nested", "fenced", "lines", "cut off"],
)
def test_a_secret_after_an_escape_is_found(secret, spell):
    assert mapped(spell({"a": f"To:\n{secret}"})) == spell({"a": "To:\n[x]"})


def test_json_text_gives_what_its_value_would():
    rng = random.Random(0)
    for _ in range(300):
        texts = ["".join(rng.choices(PIECES, k=rng.randrange(8))) for _ in range(3)]
        value = {"texts": texts, "phone": 5551234567, "count": 1234567}
        text = json.dumps(value, ensure_ascii=rng.random() < 0.5)
        assert json.loads(mapped(text)) == value | {"texts": [*map(redact, texts)], "phone": "[x]"}
        assert mapped(text, str) == text


def test_a_pattern_may_span_escaped_quotes_or_a_key_and_its_value():
    assert mapped(json.dumps({"a": 'pin="abc"'})) == json.dumps({"a": 'pin="[x]"'})
    hidden = mapped(
        json.dumps({"pin": "a\nb"}), lambda text: re.sub('(?<="pin": ")[^"]+', "*", text)
    )
    assert hidden == '{"pin": "*"}'


def test_a_backslash_of_a_path_hides_nothing():
    assert mapped(r'Open "C:\nick\a"', lambda text: text.replace("nick", "x")) == r'Open "C:\x\a"'


@pytest.mark.parametrize("around", ["see {} now", '{{"url": "{}"}}', "it's '{}'"])
def test_a_url_inside_a_text_is_searched(around):
    given = around.format("https://example.com/u/ada%40example.com?a=b%20c")
    assert mapped(given) == around.format("https://example.com/u/[x]?a=b%20c")


def test_a_pseudonym_is_given_once():
    table = {}

    def rename(text):
        return re.sub(
            r"\w+@[\w.]+", lambda found: table.setdefault(found[0], f"u{len(table)}@a.b"), text
        )

    value = {"a": "To:\nada@example.com", "b": "https://a.b/?to=ada@example.com&c=%20"}
    assert mapped(json.dumps(value), rename).count("u0@a.b") == 2
    assert table == {"ada@example.com": "u0@a.b"}


def test_a_private_character_of_the_text_stays():
    text = json.dumps({"a": "\U000f0000", "b": "\nsk-a"}, ensure_ascii=False)
    assert mapped(text) == text.replace("sk-a", "[x]")


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("postgres://bob:p%40ssw0rd@db/x", r"(?<=bob:)[^@]+@"),
        ("https://a.b/?password=hun%26ter2&a=1", r"(?<=password=)[^&\s]+"),
        ("See https://a.b/My%20Salary.pdf now", r"https?://\S+"),
        (r"password=ab\ncd", r"(?<=password=)\S+"),
        (r"ada@example.com opened C:\Users\nick\a", r"\S+@\S+|(?<=Users\\)\w+"),
        ("https://a.b/?to=ada+news@example.com", r"[\w+]+@[\w.]+"),
    ],
)
def test_no_less_is_removed_than_by_the_function_alone(text, pattern):
    assert mapped(text, lambda text: re.sub(pattern, "*", text)) == re.sub(pattern, "*", text)


@pytest.mark.parametrize(
    "text",
    [
        '27" wide: {"n": "To:\\nsk-abc"}',
        'of its tail:\\nsk-abc", "n": 1}',
        "{'n': 'Jos\\xe9'}",
        "mailto:ada%40example.com",
        "GET /u?$filter=mail%20eq%20'ada%40example.com' HTTP/1.1",
        "https://a.b/?next=https%3A%2F%2Fc.d%2F%3Fe%3Dada%2540example.com",
    ],
)
def test_an_escape_hides_nothing_wherever_it_stands(text):
    assert not re.search("sk-|Jos|ada", mapped(text)) and mapped(text, str) == text


@pytest.mark.parametrize(
    ("value", "pattern", "wanted"),
    [
        (
            {"url": "https://a.b/?token=abc", "n": 1},
            r"token=[^&\s]+",
            {"url": 'https://a.b/?"x"', "n": 1},
        ),
        ({"from": "ada@example.com", "n": 1}, r"\S+@\S+", {"from": '"x"', "n": 1}),
        ([4111111111111111], r"\d{16}", ['"x"']),
    ],
)
def test_a_greedy_pattern_ends_with_its_string(value, pattern, wanted):
    assert (
        json.loads(mapped(json.dumps(value), lambda text: re.sub(pattern, '"x"', text))) == wanted
    )


def test_text_that_only_looks_escaped_keeps_its_spelling():
    assert mapped("增长20%ab的sk-abc", lambda text: text.replace("sk-abc", "x")) == "增长20%ab的x"
