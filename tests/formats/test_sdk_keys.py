"""Every key that an installed SDK can send has a class, so that leaving it out has a known cost."""

import typing

import pytest

from contentblocks.formats.registry import load_format


def members(annotation):
    """The keys of the TypedDicts or Pydantic models in `annotation`, with their annotations."""
    extensions = pytest.importorskip("typing_extensions")
    if extensions.is_typeddict(annotation):
        return list(extensions.get_type_hints(annotation).items())
    if hasattr(annotation, "model_fields"):
        return [(f.alias or name, f.annotation) for name, f in annotation.model_fields.items()]
    inner = [*typing.get_args(annotation), *filter(None, [getattr(annotation, "__value__", None)])]
    return [member for each in inner for member in members(each)]


def shape_members(shape):
    return list(getattr(shape, "members", {}).items())


def unclassed(classes, found, inner=members, prefix=""):
    for key, annotation in found:
        if prefix + key in classes.groups:
            yield from unclassed(classes, inner(annotation), inner, f"{prefix}{key}.")
        elif prefix + key not in classes.known:
            yield prefix + key


def without(found, names):
    return [(key, annotation) for key, annotation in found if key not in names.split()]


def anthropic():
    types = pytest.importorskip("anthropic.types.beta")
    blocks = "Text Image Thinking RedactedThinking ToolUse ToolResult"
    content = [getattr(types, f"Beta{name}BlockParam") for name in blocks.split()]
    content += [types.BetaMessageParam, types.BetaRequestDocumentBlockParam]
    request = members(types.message_create_params.MessageCreateParamsStreaming)
    # A source that is made of blocks keeps its document an `OtherBlock`.
    return request, content, types.BetaToolParam, {"source.content"}


def openai_chat():
    types = pytest.importorskip("openai.types.chat")
    request = members(types.completion_create_params.CompletionCreateParamsStreaming)
    content = [types.ChatCompletionMessageParam, types.ChatCompletionContentPartParam]
    content.append(types.ChatCompletionMessageFunctionToolCallParam)
    return request, content, types.ChatCompletionFunctionToolParam, set()


def openai_responses():
    types = pytest.importorskip("openai.types.responses")
    request = members(types.response_create_params.ResponseCreateParamsStreaming)
    names = "InputContent OutputText OutputMessage FunctionToolCall ReasoningItem"
    content = [getattr(types, f"Response{name}Param") for name in names.split()]
    content += [types.EasyInputMessageParam, types.response_input_item_param.FunctionCallOutput]
    return request, content, types.FunctionToolParam, set()


def gemini():
    types = pytest.importorskip("google.genai.types")
    inner = {key for key, _ in members(types.GenerationConfig)}
    client_side = {"httpOptions", "shouldReturnHttpResponse", "automaticFunctionCalling"}
    client_side.add("automaticContinuation")
    settings = load_format("gemini").keys.request.known
    outer = [
        (key, annotation)
        for key, annotation in members(types.GenerateContentConfig)
        if key not in inner | client_side and f"generationConfig.{key}" not in settings
    ]
    others = {"codeExecutionResult", "executableCode", "toolCall", "toolResponse"}
    request = [*outer, ("generationConfig", types.GenerationConfig)]
    return request, [types.Content, types.Part], types.FunctionDeclaration, others


def ollama():
    types = pytest.importorskip("ollama._types")
    return members(types.ChatRequest), [types.Message], types.Tool, set()


@pytest.mark.parametrize("sdk", [anthropic, openai_chat, openai_responses, gemini, ollama])
def test_the_keys_of_a_typed_sdk(sdk):
    keys = load_format(sdk.__name__.replace("_", "-")).keys
    request, content, tool, of_other_blocks = sdk()
    found = [member for annotation in content for member in members(annotation)]
    assert request and found
    assert sorted(unclassed(keys.request, request)) == []
    assert set(unclassed(keys.content, found)) - of_other_blocks == set()
    assert sorted(unclassed(keys.tool, members(tool))) == []


def test_the_keys_of_converse():
    service = pytest.importorskip("botocore.session").get_session().get_service_model
    shape, keys = service("bedrock-runtime").shape_for, load_format("bedrock").keys
    request = shape_members(shape("ConverseStreamRequest"))
    assert sorted(unclassed(keys.request, request, shape_members)) == []
    # These are kept as `OtherBlock`s and `OtherTool`s.
    others = "searchResult toolAddition toolRemoval"
    content = without(shape_members(shape("ContentBlock")), others)
    assert set(unclassed(keys.content, content, shape_members)) == {"guardContent.image"}
    tool = without(shape_members(shape("Tool")), "systemTool cachePoint")
    assert sorted(unclassed(keys.tool, tool, shape_members)) == []
