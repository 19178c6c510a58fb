# Generated from a JSON Schema by contentblocks. Do not edit.
# SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
# Schema: urn:contentblocks:schema:v1
# To regenerate: make generate
"""A dataclass for each record of the schema, and an alias and parsers for each union."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, Literal, Self, TypeAlias

from ._base import ListOf, Model, decode, decode_json, encode
from ._runtime import JsonValue, Unknown
from ._slots import slotted
from ._text import from_base64, show, to_base64

if TYPE_CHECKING:
    from . import dicts


class BlockBase(Model):
    """The accessors of every block. Each gives None on a block of another type."""

    __slots__ = ()

    def as_text(self) -> str | None:
        """The `text` of the block, if its class is TextBlock."""
        return None

    def as_image(self) -> ImageBlock | None:
        """The block itself, if its class is ImageBlock."""
        return None

    def as_file(self) -> FileBlock | None:
        """The block itself, if its class is FileBlock."""
        return None

    def as_reasoning(self) -> str | None:
        """The `text` of the block, if its class is ReasoningBlock."""
        return None

    def as_refusal(self) -> str | None:
        """The `text` of the block, if its class is RefusalBlock."""
        return None

    def as_tool_call(self) -> ToolUseBlock | None:
        """The block itself, if its class is ToolUseBlock."""
        return None

    def as_tool_result(self) -> ToolResultBlock | None:
        """The block itself, if its class is ToolResultBlock."""
        return None

    def as_other(self) -> OtherBlock | None:
        """The block itself, if its class is OtherBlock."""
        return None


class MessageBase(Model):
    """Read-only views of a message's blocks."""

    __slots__ = ()

    def _blocks(self) -> Iterable[ContentBlock]:
        raise NotImplementedError

    @property
    def tool_calls(self) -> list[ToolUseBlock]:
        """The calls that the message makes."""
        return [block for block in self._blocks() if isinstance(block, ToolUseBlock)]

    @property
    def tool_call_id(self) -> str | None:
        """The id of the call that its first result answers."""
        values = [
            block.tool_use_id for block in self._blocks() if isinstance(block, ToolResultBlock)
        ]
        return values[0] if values else None

    @property
    def reasoning_content(self) -> str | None:
        """The text of its reasoning blocks, joined."""
        values = [block.text for block in self._blocks() if isinstance(block, ReasoningBlock)]
        return "".join(values) if values else None


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class Conversation(Model):
    """A history of messages, with the tools and settings that go with it to a model."""

    _kind = "Conversation"

    messages: list[Message]
    """The messages, oldest first."""
    tools: list[Tool] | None = None
    """The tools that the model may call."""
    settings: Settings | None = None
    """How the model should answer."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    id: str | None = dataclasses.field(default=None, kw_only=True, repr=False)
    """The application's own id of the conversation. It is stored, and never sent."""
    metadata: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The application's own data. It is stored, and never sent."""
    schema: str | None = dataclasses.field(default=None, kw_only=True, repr=False)
    """The id or the address of the schema that the document was written for. It is not
    checked.
    """
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        messages: ListOf[Message],
        tools: ListOf[Tool] | None = None,
        settings: Settings | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        id: str | None = None,
        metadata: dict[str, JsonValue] | None = None,
        schema: str | None = None,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.messages = messages  # type: ignore[assignment, unused-ignore]
        self.tools = tools  # type: ignore[assignment, unused-ignore]
        self.settings = settings
        self.provider_options = provider_options
        self._added = None
        if id is not None:
            self.id = id
        if metadata is not None:
            self.metadata = metadata
        if schema is not None:
            self.schema = schema
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.ConversationDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.ConversationDict = encode("Conversation", self)
        return data


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class SystemMessage(MessageBase):
    """Instructions from the application to the model."""

    _kind = "SystemMessage"
    role: ClassVar[Literal["system"]] = "system"

    content_blocks: list[SystemContent]
    """The content, in order."""
    name: str | None = None
    """Tells apart speakers that share a role."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    id: str | None = dataclasses.field(default=None, kw_only=True, repr=False)
    """The application's own id of the message. It is stored, and never sent."""
    metadata: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The application's own data. It is stored, and never sent."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        content_blocks: ListOf[SystemContent],
        name: str | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        id: str | None = None,
        metadata: dict[str, JsonValue] | None = None,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.content_blocks = content_blocks  # type: ignore[assignment, unused-ignore]
        self.name = name
        self.provider_options = provider_options
        self._added = None
        if id is not None:
            self.id = id
        if metadata is not None:
            self.metadata = metadata
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.SystemMessageDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.SystemMessageDict = encode("SystemMessage", self)
        return data

    def _blocks(self) -> Iterable[ContentBlock]:
        return self.content_blocks


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class UserMessage(MessageBase):
    """What a user said or attached."""

    _kind = "UserMessage"
    role: ClassVar[Literal["user"]] = "user"

    content_blocks: list[UserContent]
    """The content, in order."""
    name: str | None = None
    """Tells apart speakers that share a role."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    id: str | None = dataclasses.field(default=None, kw_only=True, repr=False)
    """The application's own id of the message. It is stored, and never sent."""
    metadata: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The application's own data. It is stored, and never sent."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        content_blocks: ListOf[UserContent],
        name: str | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        id: str | None = None,
        metadata: dict[str, JsonValue] | None = None,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.content_blocks = content_blocks  # type: ignore[assignment, unused-ignore]
        self.name = name
        self.provider_options = provider_options
        self._added = None
        if id is not None:
            self.id = id
        if metadata is not None:
            self.metadata = metadata
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.UserMessageDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.UserMessageDict = encode("UserMessage", self)
        return data

    def _blocks(self) -> Iterable[ContentBlock]:
        return self.content_blocks


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class AssistantMessage(MessageBase):
    """What the model thought, said and called."""

    _kind = "AssistantMessage"
    role: ClassVar[Literal["assistant"]] = "assistant"

    content_blocks: list[AssistantContent]
    """The content, in order."""
    name: str | None = None
    """Tells apart speakers that share a role."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    id: str | None = dataclasses.field(default=None, kw_only=True, repr=False)
    """The application's own id of the message. It is stored, and never sent."""
    metadata: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The application's own data. It is stored, and never sent."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        content_blocks: ListOf[AssistantContent],
        name: str | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        id: str | None = None,
        metadata: dict[str, JsonValue] | None = None,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.content_blocks = content_blocks  # type: ignore[assignment, unused-ignore]
        self.name = name
        self.provider_options = provider_options
        self._added = None
        if id is not None:
            self.id = id
        if metadata is not None:
            self.metadata = metadata
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.AssistantMessageDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.AssistantMessageDict = encode("AssistantMessage", self)
        return data

    def _blocks(self) -> Iterable[ContentBlock]:
        return self.content_blocks


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class ToolMessage(MessageBase):
    """The results of the model's tool calls."""

    _kind = "ToolMessage"
    role: ClassVar[Literal["tool"]] = "tool"

    content_blocks: list[ToolResultBlock]
    """The content, in order."""
    name: str | None = None
    """Tells apart speakers that share a role."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    id: str | None = dataclasses.field(default=None, kw_only=True, repr=False)
    """The application's own id of the message. It is stored, and never sent."""
    metadata: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The application's own data. It is stored, and never sent."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        content_blocks: list[ToolResultBlock],
        name: str | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        id: str | None = None,
        metadata: dict[str, JsonValue] | None = None,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.content_blocks = content_blocks
        self.name = name
        self.provider_options = provider_options
        self._added = None
        if id is not None:
            self.id = id
        if metadata is not None:
            self.metadata = metadata
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.ToolMessageDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.ToolMessageDict = encode("ToolMessage", self)
        return data

    def _blocks(self) -> Iterable[ContentBlock]:
        return self.content_blocks


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class TextBlock(BlockBase):
    """Plain text."""

    _kind = "TextBlock"
    type: ClassVar[Literal["text"]] = "text"

    text: str
    """The text; may be empty."""
    citations: list[Citation] | None = None
    """The sources that back the text."""
    cache_control: CacheControl | None = None
    """Marks the prompt as worth caching up to and including this."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    metadata: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The application's own data. It is stored, and never sent."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        text: str,
        citations: list[Citation] | None = None,
        cache_control: CacheControl | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        metadata: dict[str, JsonValue] | None = None,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.text = text
        self.citations = citations
        self.cache_control = cache_control
        self.provider_options = provider_options
        self._added = None
        if metadata is not None:
            self.metadata = metadata
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.TextBlockDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.TextBlockDict = encode("TextBlock", self)
        return data

    def as_text(self) -> str:
        return self.text

    def __str__(self) -> str:
        return show(self, "text")


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class ImageBlock(BlockBase):
    """A picture."""

    _kind = "ImageBlock"
    type: ClassVar[Literal["image"]] = "image"

    source: Source
    """Where the data is."""
    media_type: str | None = None
    """The IANA media type, such as `image/png` or `application/pdf`."""
    detail: str | None = None
    """How closely the model should look, such as `low`, `high` or `auto`."""
    cache_control: CacheControl | None = None
    """Marks the prompt as worth caching up to and including this."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    metadata: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The application's own data. It is stored, and never sent."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        source: Source,
        media_type: str | None = None,
        detail: str | None = None,
        cache_control: CacheControl | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        metadata: dict[str, JsonValue] | None = None,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.source = source
        self.media_type = media_type
        self.detail = detail
        self.cache_control = cache_control
        self.provider_options = provider_options
        self._added = None
        if metadata is not None:
            self.metadata = metadata
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.ImageBlockDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.ImageBlockDict = encode("ImageBlock", self)
        return data

    @classmethod
    def from_bytes(
        cls,
        _bytes: bytes,
        /,
        media_type: str | None = None,
        detail: str | None = None,
        cache_control: CacheControl | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        metadata: dict[str, JsonValue] | None = None,
    ) -> Self:
        """Holds these bytes, as base64."""
        return cls(
            Base64Source.from_bytes(_bytes),
            media_type=media_type,
            detail=detail,
            cache_control=cache_control,
            provider_options=provider_options,
            metadata=metadata,
        )

    def as_image(self) -> ImageBlock:
        return self

    def __str__(self) -> str:
        return (
            "image:"
            + show(self, "source.type")
            + "("
            + show(self, "source.url", "source.file_id", "media_type", limit=50)
            + ")"
        )


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class FileBlock(BlockBase):
    """A document, a recording, a video or any other file."""

    _kind = "FileBlock"
    type: ClassVar[Literal["file"]] = "file"

    source: Source
    """Where the data is."""
    media_type: str | None = None
    """The IANA media type, such as `image/png` or `application/pdf`."""
    filename: str | None = None
    """The name or title under which the model sees the file."""
    cache_control: CacheControl | None = None
    """Marks the prompt as worth caching up to and including this."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    metadata: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The application's own data. It is stored, and never sent."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        source: Source,
        media_type: str | None = None,
        filename: str | None = None,
        cache_control: CacheControl | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        metadata: dict[str, JsonValue] | None = None,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.source = source
        self.media_type = media_type
        self.filename = filename
        self.cache_control = cache_control
        self.provider_options = provider_options
        self._added = None
        if metadata is not None:
            self.metadata = metadata
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.FileBlockDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.FileBlockDict = encode("FileBlock", self)
        return data

    @classmethod
    def from_bytes(
        cls,
        _bytes: bytes,
        /,
        media_type: str | None = None,
        filename: str | None = None,
        cache_control: CacheControl | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        metadata: dict[str, JsonValue] | None = None,
    ) -> Self:
        """Holds these bytes, as base64."""
        return cls(
            Base64Source.from_bytes(_bytes),
            media_type=media_type,
            filename=filename,
            cache_control=cache_control,
            provider_options=provider_options,
            metadata=metadata,
        )

    def as_file(self) -> FileBlock:
        return self

    def __str__(self) -> str:
        return (
            "file:"
            + show(self, "source.type")
            + "("
            + show(self, "filename", "source.url", "source.file_id", "media_type", limit=50)
            + ")"
        )


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class ReasoningBlock(BlockBase):
    """What a model thought before it answered."""

    _kind = "ReasoningBlock"
    type: ClassVar[Literal["reasoning"]] = "reasoning"

    text: str
    """The readable part; may be empty."""
    signature: str | None = None
    """Opaque state that only the issuer can verify or decrypt."""
    issuer: str | None = None
    """Who produced the block, such as `anthropic`, `openai` or `gemini`. It is sent back only
    there.
    """
    redacted: bool | None = None
    """True when the issuer withheld the text and put it, encrypted, in `signature`."""
    cache_control: CacheControl | None = None
    """Marks the prompt as worth caching up to and including this."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    metadata: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The application's own data. It is stored, and never sent."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        text: str,
        signature: str | None = None,
        issuer: str | None = None,
        redacted: bool | None = None,
        cache_control: CacheControl | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        metadata: dict[str, JsonValue] | None = None,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.text = text
        self.signature = signature
        self.issuer = issuer
        self.redacted = redacted
        self.cache_control = cache_control
        self.provider_options = provider_options
        self._added = None
        if metadata is not None:
            self.metadata = metadata
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.ReasoningBlockDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.ReasoningBlockDict = encode("ReasoningBlock", self)
        return data

    def as_reasoning(self) -> str:
        return self.text

    def __str__(self) -> str:
        return "[reasoning] " + show(self, "text", limit=50)


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class RefusalBlock(BlockBase):
    """A model's statement that it will not answer, where the provider sets that apart from
    text.
    """

    _kind = "RefusalBlock"
    type: ClassVar[Literal["refusal"]] = "refusal"

    text: str
    """The model's explanation."""
    cache_control: CacheControl | None = None
    """Marks the prompt as worth caching up to and including this."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    metadata: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The application's own data. It is stored, and never sent."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        text: str,
        cache_control: CacheControl | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        metadata: dict[str, JsonValue] | None = None,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.text = text
        self.cache_control = cache_control
        self.provider_options = provider_options
        self._added = None
        if metadata is not None:
            self.metadata = metadata
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.RefusalBlockDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.RefusalBlockDict = encode("RefusalBlock", self)
        return data

    def as_refusal(self) -> str:
        return self.text

    def __str__(self) -> str:
        return "[refusal] " + show(self, "text")


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class ToolUseBlock(BlockBase):
    """A model's call of a tool."""

    _kind = "ToolUseBlock"
    type: ClassVar[Literal["tool_use"]] = "tool_use"

    id: str
    """Ties the call to its result."""
    name: str
    """The tool that is called."""
    arguments: JsonValue
    """Any JSON value, usually an object. Null when the model's text was cut off or did not
    parse.
    """
    raw_arguments: str | None = None
    """The model's own text, kept when it did not parse or its spelling cannot be rebuilt.
    Neither sent nor stored once it no longer agrees with `arguments`.
    """
    cache_control: CacheControl | None = None
    """Marks the prompt as worth caching up to and including this."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    metadata: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The application's own data. It is stored, and never sent."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        id: str,
        name: str,
        arguments: JsonValue,
        raw_arguments: str | None = None,
        cache_control: CacheControl | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        metadata: dict[str, JsonValue] | None = None,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.id = id
        self.name = name
        self.arguments = arguments
        self.raw_arguments = raw_arguments
        self.cache_control = cache_control
        self.provider_options = provider_options
        self._added = None
        if metadata is not None:
            self.metadata = metadata
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.ToolUseBlockDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.ToolUseBlockDict = encode("ToolUseBlock", self)
        return data

    def as_tool_call(self) -> ToolUseBlock:
        return self

    def __str__(self) -> str:
        return (
            "tool_call:"
            + show(self, "name")
            + "("
            + show(self, "arguments", "raw_arguments", limit=50)
            + ")"
        )


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class ToolResultBlock(BlockBase):
    """What a tool call gave back."""

    _kind = "ToolResultBlock"
    type: ClassVar[Literal["tool_result"]] = "tool_result"

    tool_use_id: str
    """The `id` of the call that this answers."""
    content: str | list[ResultContent]
    """What the model is shown: a string, or blocks."""
    tool_name: str | None = None
    """The tool that was called."""
    result: dict[str, JsonValue] | list[JsonValue] | str | float | bool | None = None
    """The outcome as JSON. The model is shown it when `content` holds no text."""
    is_error: bool | None = None
    """Whether the call failed. Absent when that is not known."""
    cache_control: CacheControl | None = None
    """Marks the prompt as worth caching up to and including this."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    metadata: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The application's own data. It is stored, and never sent."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        tool_use_id: str,
        content: str | ListOf[ResultContent],
        tool_name: str | None = None,
        result: dict[str, JsonValue] | list[JsonValue] | str | float | bool | None = None,
        is_error: bool | None = None,
        cache_control: CacheControl | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        metadata: dict[str, JsonValue] | None = None,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.tool_use_id = tool_use_id
        self.content = content  # type: ignore[assignment, unused-ignore]
        self.tool_name = tool_name
        self.result = result
        self.is_error = is_error
        self.cache_control = cache_control
        self.provider_options = provider_options
        self._added = None
        if metadata is not None:
            self.metadata = metadata
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.ToolResultBlockDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.ToolResultBlockDict = encode("ToolResultBlock", self)
        return data

    def as_tool_result(self) -> ToolResultBlock:
        return self

    def __str__(self) -> str:
        return (
            "tool_result:" + show(self, "tool_use_id") + "(" + show(self, "content", limit=50) + ")"
        )


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class OtherBlock(BlockBase):
    """A block of a type that this schema does not know, kept verbatim. A provider's own block
    has its format as a prefix, as in `anthropic.server_tool_use`.
    """

    _kind = "OtherBlock"

    type_name: str
    """Any name but those of the known blocks."""
    data: dict[str, JsonValue] = dataclasses.field(default_factory=dict)
    """Every key that has no field of its own."""
    cache_control: CacheControl | None = None
    """Marks the prompt as worth caching up to and including this."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    metadata: JsonValue | None = dataclasses.field(default=None, kw_only=True, repr=False)
    """The application's own data. It is stored, and never sent. A plain `metadata` key is the
    block's own.
    """

    def __init__(
        self,
        type_name: str,
        data: dict[str, JsonValue] | None = None,
        cache_control: CacheControl | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        metadata: JsonValue | None = None,
    ) -> None:
        self.type_name = type_name
        self.cache_control = cache_control
        self.provider_options = provider_options
        self.data = {} if data is None else data
        self._added = None
        if metadata is not None:
            self.metadata = metadata

    @property
    def type(self) -> str:
        """`type_name`, under the name that the other members of its union use."""
        return self.type_name

    def to_dict(self) -> dicts.OtherBlockDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.OtherBlockDict = encode("OtherBlock", self)
        return data

    def as_other(self) -> OtherBlock:
        return self

    def __str__(self) -> str:
        return "other:" + show(self, "type_name")


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class Base64Source(Model):
    """Data held in the block itself."""

    _kind = "Base64Source"
    type: ClassVar[Literal["base64"]] = "base64"

    data: str
    """The bytes, in base64."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(self, data: str, *, unknown_fields: dict[str, JsonValue] | None = None) -> None:
        self.data = data
        self._added = None
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.Base64SourceDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.Base64SourceDict = encode("Base64Source", self)
        return data

    @classmethod
    def from_bytes(cls, _bytes: bytes, /) -> Self:
        """Holds these bytes, as base64."""
        return cls(to_base64(_bytes))

    def to_bytes(self) -> bytes:
        """The bytes that the base64 stands for."""
        return from_base64(self.data, "/data")


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class UrlSource(Model):
    """Data that the provider fetches."""

    _kind = "UrlSource"
    type: ClassVar[Literal["url"]] = "url"

    url: str
    """The address, such as an `https:`, `s3:` or `gs:` URL."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(self, url: str, *, unknown_fields: dict[str, JsonValue] | None = None) -> None:
        self.url = url
        self._added = None
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.UrlSourceDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.UrlSourceDict = encode("UrlSource", self)
        return data


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class FileIdSource(Model):
    """Data that was uploaded to a provider."""

    _kind = "FileIdSource"
    type: ClassVar[Literal["file_id"]] = "file_id"

    file_id: str
    """The provider's name for the upload."""
    issuer: str | None = None
    """Who holds the file, such as `anthropic` or `openai`. The id is sent only there."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        file_id: str,
        issuer: str | None = None,
        *,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.file_id = file_id
        self.issuer = issuer
        self._added = None
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.FileIdSourceDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.FileIdSourceDict = encode("FileIdSource", self)
        return data


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class TextSource(Model):
    """A text document held in the block itself."""

    _kind = "TextSource"
    type: ClassVar[Literal["text"]] = "text"

    text: str
    """The document's text."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(self, text: str, *, unknown_fields: dict[str, JsonValue] | None = None) -> None:
        self.text = text
        self._added = None
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.TextSourceDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.TextSourceDict = encode("TextSource", self)
        return data


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class Citation(Model):
    """A source that backs a text, or a span of it."""

    _kind = "Citation"

    url: str | None = None
    """Where the source is."""
    title: str | None = None
    """The source's title or file name."""
    cited_text: str | None = None
    """The words of the source that are relied on."""
    start: int | None = None
    """Where the backed span starts in the block's text, in code points."""
    end: int | None = None
    """Where the backed span ends, exclusive."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        url: str | None = None,
        title: str | None = None,
        cited_text: str | None = None,
        start: int | None = None,
        end: int | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.url = url
        self.title = title
        self.cited_text = cited_text
        self.start = start
        self.end = end
        self.provider_options = provider_options
        self._added = None
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.CitationDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.CitationDict = encode("Citation", self)
        return data


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class CacheControl(Model):
    """A prompt-cache mark."""

    _kind = "CacheControl"
    type: ClassVar[Literal["ephemeral"]] = "ephemeral"

    ttl: Literal["5m", "1h"] | None = None
    """How long the cache entry should live. Absent means the provider's default."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        ttl: Literal["5m", "1h"] | None = None,
        *,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.ttl = ttl
        self._added = None
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.CacheControlDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.CacheControlDict = encode("CacheControl", self)
        return data


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class FunctionTool(Model):
    """A function that the application runs for the model."""

    _kind = "FunctionTool"
    type: ClassVar[Literal["function"]] = "function"

    name: str
    """The name by which the model calls it."""
    description: str | None = None
    """Tells the model what it does and when to use it."""
    parameters: dict[str, JsonValue] | None = None
    """A JSON Schema of its arguments."""
    strict: bool | None = None
    """Whether the provider must hold the arguments to the schema."""
    cache_control: CacheControl | None = None
    """Marks the prompt as worth caching up to and including this."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        name: str,
        description: str | None = None,
        parameters: dict[str, JsonValue] | None = None,
        strict: bool | None = None,
        cache_control: CacheControl | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.name = name
        self.description = description
        self.parameters = parameters
        self.strict = strict
        self.cache_control = cache_control
        self.provider_options = provider_options
        self._added = None
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.FunctionToolDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.FunctionToolDict = encode("FunctionTool", self)
        return data


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class OtherTool(Model):
    """A tool of a type that this schema does not know, kept verbatim. A provider's own tool
    has its format as a prefix, as in `openai-responses.web_search`.
    """

    _kind = "OtherTool"

    type_name: str
    """Any name but those of the known tools."""
    data: dict[str, JsonValue] = dataclasses.field(default_factory=dict)
    """Every key that has no field of its own."""
    cache_control: CacheControl | None = None
    """Marks the prompt as worth caching up to and including this."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""

    def __init__(
        self,
        type_name: str,
        data: dict[str, JsonValue] | None = None,
        cache_control: CacheControl | None = None,
        provider_options: ProviderOptions | None = None,
    ) -> None:
        self.type_name = type_name
        self.cache_control = cache_control
        self.provider_options = provider_options
        self.data = {} if data is None else data
        self._added = None

    @property
    def type(self) -> str:
        """`type_name`, under the name that the other members of its union use."""
        return self.type_name

    def to_dict(self) -> dicts.OtherToolDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.OtherToolDict = encode("OtherTool", self)
        return data


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class Settings(Model):
    """The request settings that providers have in common."""

    _kind = "Settings"

    model: str | None = None
    """The model's name at its provider."""
    max_tokens: int | None = None
    """The most tokens that the reply may have."""
    temperature: float | None = None
    """How freely tokens are sampled."""
    top_p: float | None = None
    """The share of probability that tokens are sampled from."""
    stop: list[str] | None = None
    """Texts that end the reply."""
    tool_choice: Literal["auto", "none", "required"] | NamedTool | None = None
    """Whether the model may (`auto`), must not (`none`) or must (`required`) call a tool, or
    the one tool that it must call.
    """
    allowed_tools: list[str] | None = None
    """Limits `auto` and `required` to the tools of these names."""
    parallel_tool_calls: bool | None = None
    """Whether one reply may hold several calls."""
    response_format: ResponseFormat | None = None
    """The shape that the reply's text must have."""
    reasoning_effort: (
        Literal["none", "auto", "minimal", "low", "medium", "high", "xhigh", "max"] | None
    ) = None
    """How hard the model thinks before it answers. `none` turns that off, and `auto` leaves
    the amount to the model.
    """
    reasoning_budget: int | None = None
    """The most tokens to think with. Beside an effort, each model gets the one that it takes."""
    stream: bool | None = None
    """Whether the reply comes in pieces."""
    store: bool | None = None
    """Whether the provider keeps the exchange for later requests."""
    seed: int | None = None
    """Makes sampling repeatable, as far as the provider can."""
    top_k: int | None = None
    """How many of the likeliest tokens are sampled from."""
    frequency_penalty: float | None = None
    """How much a token is avoided for each time that it has appeared."""
    presence_penalty: float | None = None
    """How much a token is avoided once it has appeared."""
    user: str | None = None
    """An opaque id of the end user, by which the provider traces abuse."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        model: str | None = None,
        max_tokens: int | None = None,
        temperature: float | None = None,
        top_p: float | None = None,
        stop: list[str] | None = None,
        tool_choice: Literal["auto", "none", "required"] | NamedTool | None = None,
        allowed_tools: list[str] | None = None,
        parallel_tool_calls: bool | None = None,
        response_format: ResponseFormat | None = None,
        reasoning_effort: (
            Literal["none", "auto", "minimal", "low", "medium", "high", "xhigh", "max"] | None
        ) = None,
        reasoning_budget: int | None = None,
        stream: bool | None = None,
        store: bool | None = None,
        seed: int | None = None,
        top_k: int | None = None,
        frequency_penalty: float | None = None,
        presence_penalty: float | None = None,
        user: str | None = None,
        *,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.model = model
        self.max_tokens = max_tokens
        self.temperature = temperature
        self.top_p = top_p
        self.stop = stop
        self.tool_choice = tool_choice
        self.allowed_tools = allowed_tools
        self.parallel_tool_calls = parallel_tool_calls
        self.response_format = response_format
        self.reasoning_effort = reasoning_effort
        self.reasoning_budget = reasoning_budget
        self.stream = stream
        self.store = store
        self.seed = seed
        self.top_k = top_k
        self.frequency_penalty = frequency_penalty
        self.presence_penalty = presence_penalty
        self.user = user
        self._added = None
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.SettingsDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.SettingsDict = encode("Settings", self)
        return data


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class NamedTool(Model):
    """The one tool that the model must call."""

    _kind = "NamedTool"

    name: str
    """The tool's name."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(self, name: str, *, unknown_fields: dict[str, JsonValue] | None = None) -> None:
        self.name = name
        self._added = None
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.NamedToolDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.NamedToolDict = encode("NamedTool", self)
        return data


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class ResponseFormat(Model):
    """The shape that a reply's text must have."""

    _kind = "ResponseFormat"

    type: Literal["text", "json"]
    """Free text, or JSON."""
    schema: dict[str, JsonValue] | None = None
    """A JSON Schema that the JSON must fit. Absent means any object."""
    name: str | None = None
    """A name for the schema."""
    description: str | None = None
    """Tells the model what the schema is for."""
    strict: bool | None = None
    """Whether the provider must hold the reply to the schema."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        type: Literal["text", "json"],
        schema: dict[str, JsonValue] | None = None,
        name: str | None = None,
        description: str | None = None,
        strict: bool | None = None,
        *,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.type = type
        self.schema = schema
        self.name = name
        self.description = description
        self.strict = strict
        self._added = None
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.ResponseFormatDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.ResponseFormatDict = encode("ResponseFormat", self)
        return data


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class Response(Model):
    """A model's reply."""

    _kind = "Response"

    message: AssistantMessage
    """The reply, ready to append to the conversation."""
    finish_reason: (
        Literal["stop", "length", "tool_use", "content_filter", "incomplete"] | str | None
    ) = None
    """Why it ended: `stop`, `length`, `tool_use`, `content_filter`, `incomplete` (the stream
    was cut off), or the provider's own word.
    """
    usage: Usage | None = None
    """The tokens that were billed."""
    model: str | None = None
    """The model that answered."""
    id: str | None = None
    """The provider's id of the reply."""
    provider_options: ProviderOptions | None = None
    """What only one format understands, under that format's name."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        message: AssistantMessage,
        finish_reason: (
            Literal["stop", "length", "tool_use", "content_filter", "incomplete"] | str | None
        ) = None,
        usage: Usage | None = None,
        model: str | None = None,
        id: str | None = None,
        provider_options: ProviderOptions | None = None,
        *,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.message = message
        self.finish_reason = finish_reason
        self.usage = usage
        self.model = model
        self.id = id
        self.provider_options = provider_options
        self._added = None
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.ResponseDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.ResponseDict = encode("Response", self)
        return data


@slotted
@dataclasses.dataclass(init=False, repr=False, eq=False)
class Usage(Model):
    """Token counts. One that the provider did not report is absent."""

    _kind = "Usage"

    input_tokens: int | None = None
    """All input tokens, cached ones included."""
    output_tokens: int | None = None
    """All output tokens, reasoning included."""
    cache_read_tokens: int | None = None
    """Input tokens read from the prompt cache."""
    cache_write_tokens: int | None = None
    """Input tokens written to the prompt cache."""
    reasoning_tokens: int | None = None
    """Output tokens spent on reasoning."""
    unknown_fields: dict[str, JsonValue] | None = dataclasses.field(
        default=None, kw_only=True, repr=False
    )
    """The keys that have no field, if it was read with `unknown="keep"`."""

    def __init__(
        self,
        input_tokens: int | None = None,
        output_tokens: int | None = None,
        cache_read_tokens: int | None = None,
        cache_write_tokens: int | None = None,
        reasoning_tokens: int | None = None,
        *,
        unknown_fields: dict[str, JsonValue] | None = None,
    ) -> None:
        self.input_tokens = input_tokens
        self.output_tokens = output_tokens
        self.cache_read_tokens = cache_read_tokens
        self.cache_write_tokens = cache_write_tokens
        self.reasoning_tokens = reasoning_tokens
        self._added = None
        if unknown_fields is not None:
            self.unknown_fields = unknown_fields

    def to_dict(self) -> dicts.UsageDict:
        """Checks the object and builds plain data that shares nothing mutable with it."""
        data: dicts.UsageDict = encode("Usage", self)
        return data


Message: TypeAlias = SystemMessage | UserMessage | AssistantMessage | ToolMessage
"""One turn of a conversation. Its role limits the blocks that it holds."""

ContentBlock: TypeAlias = (
    TextBlock
    | ImageBlock
    | FileBlock
    | ReasoningBlock
    | RefusalBlock
    | ToolUseBlock
    | ToolResultBlock
    | OtherBlock
)
"""One piece of a message."""

SystemContent: TypeAlias = TextBlock | OtherBlock
"""A block that a system message can hold."""

UserContent: TypeAlias = TextBlock | ImageBlock | FileBlock | OtherBlock
"""A block that a user message can hold."""

AssistantContent: TypeAlias = (
    TextBlock | ToolUseBlock | ReasoningBlock | ImageBlock | FileBlock | RefusalBlock | OtherBlock
)
"""A block that an assistant message can hold."""

ResultContent: TypeAlias = TextBlock | ImageBlock | FileBlock | OtherBlock
"""A block that a tool result can hold."""

Source: TypeAlias = Base64Source | UrlSource | FileIdSource | TextSource
"""Where the data of an image or a file is."""

ProviderOptions: TypeAlias = dict[str, dict[str, JsonValue]]
"""By format name: wire keys that have no canonical field, in the wire's own shape, and
spelling hints, whose keys start with `$`.
"""

Tool: TypeAlias = FunctionTool | OtherTool
"""Something that the model may call."""


def message_from_dict(data: object, *, unknown: Unknown = "refuse") -> Message:
    """Checks plain data and builds the Message that it stands for."""
    built: Message = decode("Message", data, unknown)
    return built


def message_from_json(text: str | bytes, *, unknown: Unknown = "refuse") -> Message:
    """Parses and checks the JSON text of a value of Message."""
    built: Message = decode_json("Message", text, unknown)
    return built


def content_block_from_dict(data: object, *, unknown: Unknown = "refuse") -> ContentBlock:
    """Checks plain data and builds the ContentBlock that it stands for."""
    built: ContentBlock = decode("ContentBlock", data, unknown)
    return built


def content_block_from_json(text: str | bytes, *, unknown: Unknown = "refuse") -> ContentBlock:
    """Parses and checks the JSON text of a value of ContentBlock."""
    built: ContentBlock = decode_json("ContentBlock", text, unknown)
    return built


def system_content_from_dict(data: object, *, unknown: Unknown = "refuse") -> SystemContent:
    """Checks plain data and builds the SystemContent that it stands for."""
    built: SystemContent = decode("SystemContent", data, unknown)
    return built


def system_content_from_json(text: str | bytes, *, unknown: Unknown = "refuse") -> SystemContent:
    """Parses and checks the JSON text of a value of SystemContent."""
    built: SystemContent = decode_json("SystemContent", text, unknown)
    return built


def user_content_from_dict(data: object, *, unknown: Unknown = "refuse") -> UserContent:
    """Checks plain data and builds the UserContent that it stands for."""
    built: UserContent = decode("UserContent", data, unknown)
    return built


def user_content_from_json(text: str | bytes, *, unknown: Unknown = "refuse") -> UserContent:
    """Parses and checks the JSON text of a value of UserContent."""
    built: UserContent = decode_json("UserContent", text, unknown)
    return built


def assistant_content_from_dict(data: object, *, unknown: Unknown = "refuse") -> AssistantContent:
    """Checks plain data and builds the AssistantContent that it stands for."""
    built: AssistantContent = decode("AssistantContent", data, unknown)
    return built


def assistant_content_from_json(
    text: str | bytes, *, unknown: Unknown = "refuse"
) -> AssistantContent:
    """Parses and checks the JSON text of a value of AssistantContent."""
    built: AssistantContent = decode_json("AssistantContent", text, unknown)
    return built


def result_content_from_dict(data: object, *, unknown: Unknown = "refuse") -> ResultContent:
    """Checks plain data and builds the ResultContent that it stands for."""
    built: ResultContent = decode("ResultContent", data, unknown)
    return built


def result_content_from_json(text: str | bytes, *, unknown: Unknown = "refuse") -> ResultContent:
    """Parses and checks the JSON text of a value of ResultContent."""
    built: ResultContent = decode_json("ResultContent", text, unknown)
    return built


def source_from_dict(data: object, *, unknown: Unknown = "refuse") -> Source:
    """Checks plain data and builds the Source that it stands for."""
    built: Source = decode("Source", data, unknown)
    return built


def source_from_json(text: str | bytes, *, unknown: Unknown = "refuse") -> Source:
    """Parses and checks the JSON text of a value of Source."""
    built: Source = decode_json("Source", text, unknown)
    return built


def tool_from_dict(data: object, *, unknown: Unknown = "refuse") -> Tool:
    """Checks plain data and builds the Tool that it stands for."""
    built: Tool = decode("Tool", data, unknown)
    return built


def tool_from_json(text: str | bytes, *, unknown: Unknown = "refuse") -> Tool:
    """Parses and checks the JSON text of a value of Tool."""
    built: Tool = decode_json("Tool", text, unknown)
    return built
