"""Seeded, messy histories. Each text and each piece of media holds a token that is its alone."""

import itertools
import random

from tests.switching import build
from tests.switching.build import MODELS

import contentblocks as cb

ENDPOINTS = [
    *MODELS.items(),
    *((format, "unheard-of-1") for format in MODELS),
    ("anthropic", "claude-opus-5"),
    ("openai-chat", "gpt-5.6"),
    ("openai-chat", "mistral-large-latest"),
    ("openai-chat", "deepseek-chat"),
    ("openai-chat", "gemini-3-pro-preview"),
    ("openai-chat", "anthropic/claude-sonnet-4.5"),
    ("openai-responses", "gpt-5.6"),
    ("gemini", "gemini-2.5-flash"),
    ("bedrock", "us.anthropic.claude-opus-5-v1:0"),
    ("bedrock", "us.amazon.nova-pro-v1:0"),
    ("bedrock", "meta.llama3-3-70b-instruct-v1:0"),
    ("bedrock", "writer.palmyra-x5-v1:0"),
]
_ODD_IDS = ("fn.add:0", "fn.add|0", "0", "same", "x" * 70, "é ü", "a" * 49 + "1", "a" * 49 + "2")
_NAMES = ("weather", "weather", "files.read", "3d view")
_ISSUERS = ("anthropic", "openai", "gemini", "ollama", "deepseek", "elsewhere", None)
_FILES = ("application/pdf", "application/pdf", "audio/wav", "video/mp4", "text/csv", "font/ttf")


def history(seed, sound=False):
    """With `sound`, nothing is blank and every call is followed by its result."""
    return _Maker(seed, sound).conversation()


class _Maker:
    def __init__(self, seed, sound):
        self.random, self.sound = random.Random(seed), sound
        self.pick, self.numbers = self.random.choice, itertools.count()

    def conversation(self):
        messages = [build.system(self.text()) for _ in range(self.pick([0, 1, 1, 2]))]
        late = []
        for _ in range(self.random.randint(1, 7)):
            messages += self.pick([self.ask, self.ask, self.reply, self.step, self.step])(late)
            if self.chance(0.12):
                messages.append(build.system(self.text()))
            if late and self.chance(0.4):
                messages.append(build.results(late.pop()))
        messages.append(build.user(self.token("said")))
        tools = [self.mark(build.tool(name)) for name in _NAMES[1:]]
        return build.talk(*messages, tools=[] if self.chance(0.2) else tools)

    def chance(self, share):
        return self.random.random() < share

    def fault(self, share):
        return not self.sound and self.chance(share)

    def token(self, kind):
        return f"{kind}{next(self.numbers)}x"

    def several(self, *makers):
        count = 0 if self.fault(0.05) else self.pick([1, 1, 2, 3])
        return [self.pick(makers)() for _ in range(count)]

    def mark(self, node):
        if self.chance(0.15):
            node.cache_control = self.pick([build.MARK, build.LONG_MARK])
        return node

    def text(self):
        text = self.pick(["", " \n"]) if self.fault(0.15) else self.token("said")
        return self.mark(cb.TextBlock(text))

    def media(self):
        token, media_type = self.token("media"), self.pick(_FILES)
        name = self.pick([None, "Q3 report_v2.pdf"])
        png = cb.Base64Source(build.data("image/png", token))
        choices = [
            cb.ImageBlock(png, self.pick(["image/png", None]), self.pick([None, "low"])),
            cb.ImageBlock(cb.UrlSource(f"https://example.com/{token}{self.pick(['.png', ''])}")),
            cb.FileBlock(cb.Base64Source(build.data(media_type, token)), media_type, name),
            cb.FileBlock(cb.TextSource(token), "text/plain", name),
            cb.FileBlock(cb.FileIdSource(token, self.pick(_ISSUERS[:2]))),
            cb.FileBlock(cb.UrlSource(f"s3://bucket/{token}.pdf")),
        ]
        return self.mark(self.random.choices(choices, [4, 1, 4, 1, 1, 1])[0])

    def reasoning(self):
        issuer = self.pick(_ISSUERS)
        signed = issuer in ("anthropic", "openai", "gemini", "elsewhere") and self.chance(0.8)
        signature = build.data(None, self.token("signed")) if signed else None
        text = "" if signed and self.chance(0.4) else self.token("thought")
        return self.mark(cb.ReasoningBlock(text, signature, issuer))

    def media_or_refusal(self):
        return self.pick([self.media, lambda: cb.RefusalBlock(self.token("said"))])()

    def ask(self, late):
        return [build.user(*self.several(self.text, self.text, self.media))]

    def reply(self, late):
        return [
            build.assistant(*self.several(*[self.text, self.reasoning] * 3, self.media_or_refusal))
        ]

    def call(self):
        call_id = self.pick(_ODD_IDS) if self.chance(0.4) else self.token("call")
        block = build.call(call_id, self.pick(_NAMES), arguments={"z": self.token("said"), "a": 1})
        if self.chance(0.1):
            block.arguments = self.pick([None, [self.token("said")]])
            block.raw_arguments = None if block.arguments else '{"z": "' + self.token("said")
        return self.mark(block)

    def result(self, call_id):
        block = build.result(call_id, self.token("said"), is_error=self.pick([None, True, False]))
        if self.chance(0.35):
            block.content = self.several(self.text, self.media)
        elif self.chance(0.2):
            value = {self.pick(["$ref", "output", "n"]): block.content}
            block.content, block.result = "", self.pick([value, [value]])
        elif self.fault(0.1):
            block.content = self.pick(["", " "])
        return self.mark(block)

    def step(self, late):
        calls = [self.call() for _ in range(self.pick([1, 1, 2, 3]))]
        (reply,) = self.reply(late) if self.chance(0.6) else [build.assistant()]
        reply.content_blocks += calls
        if self.chance(0.1):
            reply.content_blocks.append(self.text())
        answers = []
        for call in calls:
            if not self.fault(0.1):
                (late if self.fault(0.12) else answers).append(self.result(call.id))
        if self.fault(0.1):
            answers.append(self.result(self.token("orphan")))
        if self.chance(0.3):
            self.random.shuffle(answers)
        groups = [answers] if answers and self.chance(0.5) else [[answer] for answer in answers]
        return [reply, *(build.results(*group) for group in groups)]
