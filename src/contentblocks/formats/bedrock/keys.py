"""Converse's wire keys, by what it costs to leave them out."""

from ..keys import KeyClasses, Keys

_MEDIA = "".join(
    f" {kind}.format {kind}.source.bytes {kind}.source.s3Location.uri"
    for kind in ("image", "document", "video", "audio")
)
# What the model behind Converse takes there, of what another format could not do without.
_PASSED_ON = "".join(
    f" additionalModelRequestFields.{key}"
    for key in (
        *("mcp_servers", "output_config.format", "output_format", "response_format"),
        *("stop_sequences", "system", "tool_choice", "tools"),
    )
)

KEYS = Keys(
    request=KeyClasses(
        carried="""modelId messages system inferenceConfig.maxTokens inferenceConfig.temperature
            inferenceConfig.topP inferenceConfig.stopSequences toolConfig.tools
            toolConfig.toolChoice outputConfig.textFormat""",
        harmless="""additionalModelResponseFieldPaths outputConfig.effort performanceConfig
            projectIdentifier requestMetadata serviceTier""",
        vital="""messages system toolConfig.toolChoice outputConfig.textFormat guardrailConfig
            promptVariables""" + _PASSED_ON,
    ),
    content=KeyClasses(
        carried="""content text cachePoint document.name document.source.text
            toolUse.toolUseId toolUse.name toolUse.input toolResult.toolUseId toolResult.content
            toolResult.status guardContent.text.text reasoningContent.reasoningText
            reasoningContent.redactedContent citationsContent.content citationsContent.citations"""
        + _MEDIA,
        harmless="""citations audio.error document.citations guardContent.text.qualifiers image.error ttl
            audio.source.s3Location.bucketOwner document.source.s3Location.bucketOwner
            image.source.s3Location.bucketOwner video.source.s3Location.bucketOwner""",
        vital="document.context document.source.content",
        tags="role type toolUse.type toolResult.type",
    ),
    tool=KeyClasses(
        carried="toolSpec.name toolSpec.description toolSpec.inputSchema.json toolSpec.strict"
    ),
)
