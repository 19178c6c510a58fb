"""Gemini's wire keys, by what it costs to leave them out."""

from typing import Any

from ..keys import KeyClasses, Keys
from .spelling import camel


def _under(group: str, names: str) -> str:
    return "".join(f" {group}.{name}" for name in names.split())


def _blocks_nothing(settings: Any) -> bool:
    return type(settings) is list and all(
        type(each) is dict and each.get("threshold") in ("BLOCK_NONE", "OFF") for each in settings
    )


_CONFIG, _CALLING = "generationConfig", "toolConfig.functionCallingConfig"
_ANSWER = "stopSequences responseMimeType responseSchema responseJsonSchema"

KEYS = Keys(
    request=KeyClasses(
        carried="model contents systemInstruction tools"
        + _under(_CONFIG, f"maxOutputTokens temperature topP {_ANSWER}")
        + _under(_CALLING, "mode allowedFunctionNames"),
        harmless="cacheControl labels serviceTier store"
        + _under("toolConfig", "includeServerSideToolInvocations retrievalConfig")
        + _under(_CALLING, "streamFunctionCallArguments")
        + _under(
            _CONFIG,
            """audioTimestamp enableAffectiveDialog enableEnhancedCivicAnswers frequencyPenalty
            logprobs mediaResolution modelSelectionConfig presencePenalty responseLogprobs
            routingConfig seed thinkingConfig topK""",
        ),
        vital="""contents systemInstruction tools cachedContent continuationToken
            generationOutputConfig modelArmorConfig safetySettings"""
        + _under(_CALLING, "allowedFunctionNames")
        + _under(
            _CONFIG,
            f"""{_ANSWER} audioTranscriptionConfig candidateCount imageConfig responseFormat
            responseModalities speechConfig translationConfig""",
        ),
        harmless_when={
            "safetySettings": _blocks_nothing,
            f"{_CONFIG}.candidateCount": lambda count: count == 1,
            f"{_CONFIG}.responseModalities": lambda kinds: kinds
            in (["TEXT"], ["Text"], ["text"], [1]),
        },
    ),
    content=KeyClasses(
        carried="parts text thought thoughtSignature"
        + _under("inlineData", "data mimeType")
        + _under("fileData", "fileUri mimeType")
        + _under("functionCall", "id name args")
        + _under("functionResponse", "id name response parts"),
        harmless="""audioTranscription mediaProcessing mediaResolution partMetadata speechMetadata
            inlineData.displayName fileData.displayName functionCall.willContinue
            functionResponse.scheduling functionResponse.willContinue""",
        vital="""audioMetadata documentMetadata imageMetadata spreadsheetMetadata videoMetadata
            functionCall.partialArgs""",
        tags="role",
    ),
    tool=KeyClasses(
        carried="name description parameters parametersJsonSchema",
        harmless="behavior",
        vital="parameters response responseJsonSchema",
    ),
    usual_spelling=camel,
)
