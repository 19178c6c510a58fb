"""Requests by format and name. `ordinary` says the same thing in each; the rest are spellings."""

from tests.formats.support import MODELS, PDF, PNG, SCHEMA

MARK = {"type": "ephemeral"}
POINT = {"cachePoint": {"type": "default"}}
BREAKPOINT = {"prompt_cache_breakpoint": {"mode": "explicit"}}
URL = "https://example.com/a.png"
PNG_URL, PDF_URL = f"data:image/png;base64,{PNG}", f"data:application/pdf;base64,{PDF}"
OSLO, OSLO_TEXT = {"city": "Oslo"}, '{"city":"Oslo"}'
WEATHER = {"name": "weather", "description": "Looks it up."}
FUNCTION = {"type": "function", "function": {**WEATHER, "parameters": SCHEMA}}


def typed(type, **fields):
    return {"type": type, **fields}


def text(words, **fields):
    return typed("text", text=words, **fields)


def turn(role, content, **fields):
    return {"role": role, "content": content, **fields}


def user(content="Weather?", **fields):
    return turn("user", content, **fields)


def assistant(content, **fields):
    return turn("assistant", content, **fields)


# fmt: off
def anthropic(*messages, **fields):
    return {"model": MODELS["anthropic"], "max_tokens": 99, "messages": list(messages or [user()]), **fields}


def use(id="c1", input=OSLO, **fields):
    return typed("tool_use", id=id, name="weather", input=input, **fields)


def result(id="c1", **fields):
    return typed("tool_result", tool_use_id=id, **fields)


def thinking(words="Look it up.", signature="c2ln"):
    return typed("thinking", thinking=words, signature=signature)


def anthropic_media(kind, source, **fields):
    return typed(kind, source=source, **fields)


PICTURE = anthropic_media("image", typed("base64", media_type="image/png", data=PNG))
SEARCH = typed("server_tool_use", id="srvtoolu_1", name="web_search", input={"query": "rain"})
FOUND = typed("web_search_tool_result", tool_use_id="srvtoolu_1", content=[typed("web_search_result", url=URL, title="Rain", encrypted_content="ZW5j", page_age=None)])
ANTHROPIC = {
    "ordinary": anthropic(user([text("Weather?"), PICTURE]), assistant([text("Checking."), use()]), user([result(content="Rainy")]), system=[text("Be brief.")], tools=[{**WEATHER, "input_schema": SCHEMA}], temperature=0.5),
    "strings and lists": anthropic(user(), assistant([text("A")]), user([text("B")]), user("C"), assistant("D "), system="Be brief."),
    "blanks": anthropic(user(""), assistant([]), user([text(" "), text("")]), system="", tools=[], stop_sequences=[], metadata={}),
    "nulls": anthropic(user([text("A", cache_control=None, citations=None)]), system=None, tools=None, tool_choice=None, temperature=None),
    "server tools": anthropic(user(), assistant([thinking(), SEARCH, FOUND, thinking("", "c2lnMg=="), typed("redacted_thinking", data="b3Bh"), use()]), user([result(content=[])]), tools=[typed("web_search_20250305", name="web_search", max_uses=1, cache_control=MARK), typed("custom", name="weather", input_schema={}), typed("mcp_toolset", mcp_server_name="m")], thinking=typed("enabled", budget_tokens=1024)),
    "results": anthropic(user(), assistant([use(), use("c2", {}), use("c3", caller=typed("direct")), use("c4")]), user([text("First"), result("c2"), result("c1", content=[text("A"), PICTURE, typed("tool_reference", tool_name="t")], is_error=False), text("Between"), result("c3", content="", is_error=True)]), user([result("c4", content="x", status="failed")])),
    "unpaired": anthropic(assistant([use(), use()]), user("Never mind"), user([result("gone", content="x")])),
    "marks": anthropic(user([text(str(n), cache_control=MARK) for n in range(3)]), assistant([use(cache_control={**MARK, "ttl": "1h"})]), user([result(content=[text("A", cache_control=MARK)], cache_control={**MARK, "ttl": "5m", "scope": "global"})]), system=[text("S", cache_control={**MARK, "ttl": "24h"})], cache_control=MARK),
    "documents": anthropic(user([anthropic_media("document", typed("base64", media_type="application/pdf", data=PDF), title="T", context="C", citations={"enabled": True}), anthropic_media("document", typed("text", media_type="text/plain", data="Words")), anthropic_media("document", typed("content", content=[text("A")])), anthropic_media("document", typed("file", file_id="file_1")), anthropic_media("image", typed("url", url=URL)), anthropic_media("image", typed("base64", media_type="image/jpeg", data=PNG)), typed("search_result", source=URL, title="T", content=[text("A")]), typed("container_upload", file_id="file_1")])),
    "citations": anthropic(user(), assistant([text("A", citations=[typed("char_location", cited_text="a", document_index=0, document_title=None, start_char_index=0, end_char_index=1), typed("web_search_result_location", url=URL, title="T", cited_text="a", encrypted_index="aQ=="), typed("search_result_location", source=URL, title=None, cited_text="", search_result_index=0)]), text("B", citations=[])])),
    "later system": anthropic(user(), turn("system", "Use French."), assistant([typed("compaction", content="So far"), thinking("Unsigned", ""), typed("thinking", thinking="None")]), turn("system", [text("A")], clear_at="next_user_message")),
    "settings": anthropic(top_p=1, top_k=3, temperature=1.0, stop_sequences=["\n"], stream=True, tool_choice=typed("tool", name="weather", disable_parallel_tool_use=False), output_config={"effort": "low", "format": typed("json_schema", schema=SCHEMA)}),
    "choice without tools": anthropic(tool_choice=typed("none"), output_format=typed("json_schema", schema=SCHEMA), max_tokens=0),
    "on Vertex": {"anthropic_version": "vertex-2023-10-16", "messages": [user()], "max_tokens": 5},
    "counting tokens": {"model": MODELS["anthropic"], "messages": [user()]},
    "input as text": anthropic(user(), assistant([use(input=OSLO_TEXT)]), user([result(content=None)])),
}


def chat(*messages, **fields):
    return {"model": MODELS["openai-chat"], "messages": list(messages or [user()]), **fields}


def call(id="c1", arguments=OSLO_TEXT, **fields):
    return {"id": id, "type": "function", "function": {"name": "weather", "arguments": arguments}, **fields}


def answer(id="c1", content="Rainy", **fields):
    return turn("tool", content, tool_call_id=id, **fields)


def tagged(kind, value, **fields):
    return {"type": kind, kind: value, **fields}


SIGNED = {"extra_content": {"google": {"thought_signature": "c2ln"}}}
DETAILS = [typed("reasoning.text", text="Hm.", signature="c2ln", format="anthropic-claude-v1", index=0), typed("reasoning.encrypted", data="ZW5j", id="rs_1", index=0)]
SPELLED = ('{"city": "Oslo"}', '{\n "city": "Troms\\u00f8"\n}', "", "{", "null", "[1]", '"x"', '{"a":1,"a":2}', '{"n":1.0e2}', '{"n":NaN}', '{"n":1e999}')
CHAT = {
    "ordinary": chat(turn("system", "Be brief."), user([text("Weather?"), tagged("image_url", {"url": PNG_URL})]), assistant("Checking.", tool_calls=[call()]), answer(), tools=[FUNCTION], temperature=0.5, max_completion_tokens=99),
    "roles and names": chat(turn("developer", [text("A")]), user(name="Ann Lee"), turn("system", "B", name="example"), assistant([text("C"), text("D")], name="bot"), assistant("E", prefix=True)),
    "blanks": chat(turn("system", ""), user([]), assistant(""), assistant(None), {"role": "assistant"}, assistant([]), assistant([text("")]), user(None), tools=[], stop=[]),
    "dumped reply": chat(user(), assistant(None, refusal=None, annotations=[], audio=None, function_call=None, tool_calls=[call(index=0)], provider_specific_fields={"refusal": None}), answer(name="weather"), assistant("A", tool_calls=None, reasoning_content=None), assistant("B", tool_calls=[]), stop=None, n=1, max_tokens=None, tool_choice=None),
    "arguments": chat(user(), assistant("", tool_calls=[call(f"c{n}", spelled) for n, spelled in enumerate((*SPELLED, OSLO, None))])),
    "loose calls": chat(user(), {"role": "assistant", "tool_calls": [call(""), {"function": {"name": "f"}}, call("x" * 46, type=None), call("local_1")]}, answer(""), turn("tool", "A"), answer("x" * 46, None), answer("local_1", []), answer("gone", [text("A"), tagged("image_url", {"url": URL})])),
    "legacy": chat(user(), assistant(None, function_call={"name": "weather", "arguments": OSLO_TEXT}), turn("function", "Rainy", name="weather"), functions=[FUNCTION["function"]], function_call={"name": "weather"}, max_tokens=5, stop="\n"),
    "custom tools": chat(user(), assistant(None, tool_calls=[tagged("custom", {"name": "sql", "input": "select 1"}, id="c1")]), answer(), tools=[tagged("custom", {"name": "sql"}), typed("browser_search"), {"function": {"name": "f", "description": None, "parameters": None, "strict": None}}], tool_choice=tagged("custom", {"name": "sql"})),
    "media": chat(user([tagged("image_url", {"url": URL, "detail": "low", "format": "image/png"}), tagged("image_url", URL), tagged("image_url", {"url": PDF_URL}), tagged("image_url", {"url": PNG}), tagged("input_audio", {"data": "UklG", "format": "wav"}), tagged("input_audio", {"data": "UklG", "format": "pcm16"}), tagged("input_audio", "UklG"), tagged("file", {"file_data": PDF_URL, "filename": "a"}), tagged("file", {"file_data": PDF}), tagged("file", {"file_id": "file-1"}), tagged("file", {"file_data": URL}), tagged("document_url", URL), tagged("video_url", {"url": URL})])),
    "refusals": chat(user(), assistant(None, refusal="No."), assistant([tagged("refusal", "No.")]), assistant(None, audio={"id": "audio_1"})),
    "deepseek": chat(user(), assistant("", reasoning_content="Hm.", tool_calls=[call()]), answer(), assistant(None, tool_calls=[call("c2")]), answer("c2"), assistant("A", reasoning_content=""), model="deepseek-chat"),
    "openrouter": chat(turn("system", [text("S", cache_control=MARK)]), user(cache_control=MARK), assistant(None, reasoning="Hm.", reasoning_details=DETAILS, tool_calls=[call()]), answer(content=[text("A", cache_control={**MARK, "ttl": "1h"})]), model="anthropic/claude-sonnet-4.5", tools=[{**FUNCTION, "cache_control": MARK}], provider={"order": ["a"]}),
    "mistral": chat(user(), assistant([tagged("thinking", [text("H"), text("m")], closed=True), text("A"), typed("reference", reference_ids=[1])], tool_calls=[call()]), answer(), user(), model="magistral-medium-latest", tool_choice="any"),
    "gemini": chat(user(), assistant("A", tool_calls=[call(**SIGNED), call("c2")], **SIGNED), answer("c2"), answer(), model="gemini-3-flash-preview"),
    "breakpoints": chat(turn("system", [text("S", **BREAKPOINT)]), user([text("A", cache_control=MARK)]), model="gpt-5.6"),
    "settings": chat(max_tokens=1, max_completion_tokens=2, temperature=0, stop=list("abcde"), parallel_tool_calls=False, tools=[FUNCTION], tool_choice=tagged("allowed_tools", {"mode": "auto", "tools": [tagged("function", {"name": "weather"})]}), response_format=tagged("json_schema", {"name": "a b", "strict": True, "schema": {**SCHEMA, "$defs": {}, "$schema": "x"}})),
    "on Azure": {"messages": [user()], "data_sources": [typed("azure_search")], "response_format": typed("json_object", schema=SCHEMA), "max_tokens": -1},
    "Cohere's roles": chat(user(), {"role": "assistant", "tool_plan": "Plan", "tool_calls": [call()]}, answer(content=[tagged("document", {"data": "A"})])),
}


def responses(*items, **fields):
    return {"model": MODELS["openai-responses"], "input": list(items or [user()]), **fields}


def item_call(id="c1", arguments=OSLO_TEXT, /, **fields):
    return typed("function_call", call_id=id, name="weather", arguments=arguments, **fields)


def item_output(id="c1", output="Rainy", /, **fields):
    return typed("function_call_output", call_id=id, output=output, **fields)


def item_reasoning(*summary, **fields):
    return typed("reasoning", summary=[typed("summary_text", text=words) for words in summary], **fields)


def said(words, **fields):
    return typed("output_text", text=words, **fields)


def asked(words, **fields):
    return typed("input_text", text=words, **fields)


RESPONSES = {
    "ordinary": responses(turn("system", "Be brief."), user([asked("Weather?"), typed("input_image", image_url=PNG_URL, detail="auto")]), assistant("Checking."), item_call(), item_output(), tools=[typed("function", **WEATHER, parameters=SCHEMA, strict=False)], temperature=0.5, max_output_tokens=99, model="gpt-4.1"),
    "strings": responses(input="Weather?", instructions="Be brief.", max_output_tokens=1),
    "blanks": responses(user(""), user([]), assistant(""), assistant([]), assistant(None), instructions="", tools=[], text={}, include=[]),
    "stored prompt": {"prompt": {"id": "pmpt_1", "variables": {"a": "b"}}},
    "on the server": responses(item_output(), typed("item_reference", id="rs_1"), {"id": "msg_1"}, typed("function_call_output", output="A"), previous_response_id="resp_1"),
    "replayed": responses(user(type="message"), item_reasoning("A", "", "B", id="rs_1", encrypted_content="ZW5j"), typed("web_search_call", id="ws_1", status="completed"), item_reasoning(id="rs_2", content=None, encrypted_content=None, status=None), assistant([said("A", annotations=[typed("url_citation", url=URL, title="T", start_index=0, end_index=1), typed("file_citation", file_id="f", filename="a", index=0)], logprobs=[]), said("B", annotations=[]), tagged("refusal", "No.")], type="message", id="msg_1", status="completed", phase="commentary"), item_call(id="fc_1", status=None), item_output(id="fco_1"), item_reasoning(id="rs_3"), store=False),
    "open reasoning": responses(user(), item_reasoning(content=[typed("reasoning_text", text="Hm.")]), typed("reasoning", id="rs_2", encrypted_content="ZW5j"), assistant([asked("A")]), assistant("B"), turn("developer", [text("C")])),
    "summary with more keys": responses(user(), typed("reasoning", id="rs_1", summary=[typed("summary_text", text="Hm.", index=0)], encrypted_content="ZW5j"), assistant("A")),
    "arguments": responses(user(), *[item_call(f"c{n}", spelled) for n, spelled in enumerate(SPELLED)]),
    "other calls": responses(user(), typed("custom_tool_call", call_id="c1", name="sql", input="select 1"), typed("custom_tool_call_output", call_id="c1", output=[asked("1")]), typed("computer_call", call_id="c2", action=typed("screenshot")), typed("computer_call_output", call_id="c2", output=typed("computer_screenshot", image_url=PNG_URL)), typed("mcp_approval_response", approval_request_id="a", approve=True), typed("compaction", encrypted_content="ZW5j"), typed("additional_tools", role="developer", tools=[]), tools=[typed("custom", name="sql"), typed("web_search"), typed("function", name="f")], tool_choice=typed("web_search")),
    "plain output of a custom call": responses(user(), typed("custom_tool_call", call_id="c1", name="sql", input="select 1"), item_output()),
    "media": responses(user([typed("input_image", image_url=URL), typed("input_image", file_id="file-1", image_url=None, detail="high"), typed("input_file", file_data=PDF_URL, filename="a.pdf"), typed("input_file", file_url=URL, filename="a"), typed("input_file", file_id="file-1"), tagged("input_audio", {"data": "UklG", "format": "wav"})]), item_call(), item_output("c1", [asked("A"), typed("input_image", image_url=PNG_URL, **BREAKPOINT)])),
    "settings": responses(user([asked("A", **BREAKPOINT)]), text={"verbosity": "low", "format": typed("json_schema", name="r", schema=SCHEMA, strict=None)}, tool_choice=typed("function", name="weather"), parallel_tool_calls=True, reasoning={"effort": "low"}, instructions=None),
}


def gemini(*contents, **fields):
    return {"contents": list(contents or [parts("user", "Weather?")]), **fields}


def parts(role, *given):
    return {"role": role, "parts": [{"text": part} if type(part) is str else part for part in given]}


def part_call(**fields):
    return {"functionCall": {"name": "weather", "args": OSLO, **fields}}


def part_result(response, **fields):
    return {"functionResponse": {"name": "weather", "response": response, **fields}}


INLINE = {"inlineData": {"mimeType": "image/png", "data": PNG}}
SIGNATURE = {"thoughtSignature": "c2ln"}
OPEN_API = {"type": "OBJECT", "properties": {"type": {"type": "ARRAY", "min_items": "1", "nullable": True, "items": {"type": "STRING"}}}, "property_ordering": ["type"]}
RESULTS = ({}, {"output": ""}, {"output": {}}, {"output": None}, {"result": 0}, {"content": [1]}, {"error": "No"}, {"error": {"code": 1}}, {"a": 1, "$ref": "b"}, {"name": "weather", "content": "Rainy"})
GEMINI = {
    "ordinary": gemini(parts("user", "Weather?", INLINE), parts("model", "Checking.", part_call(id="c1")), parts("user", part_result({"output": "Rainy"}, id="c1")), systemInstruction={"parts": [{"text": "Be brief."}]}, tools=[{"functionDeclarations": [{**WEATHER, "parametersJsonSchema": SCHEMA}]}], generationConfig={"temperature": 0.5, "maxOutputTokens": 99}),
    "snake case": gemini(parts("user", {"inline_data": {"mime_type": "image/png", "data": "iVBORw0KGgr-gA=="}}, {"fileData": {"file_uri": "gs://b/a.mp4", "mime_type": "video/mp4"}, "video_metadata": {"fps": 1}}), parts("model", {"function_call": {"name": "weather", "args": {}}, "thought_signature": "c2ln"}), parts("function", {"function_response": {"name": "weather", "response": {"a": 1}}}), system_instruction=parts("user", "A", "B"), tools=[{"function_declarations": [{**WEATHER, "parameters": OPEN_API}]}], tool_config={"function_calling_config": {"mode": "any", "allowed_function_names": ["weather"]}}, generation_config={"max_output_tokens": 5, "topP": 1, "response_mime_type": "application/json", "response_schema": OPEN_API}),
    "lone objects": {"contents": {"parts": {"text": "A"}}, "systemInstruction": {"role": "system", "parts": {"text": "B"}}, "tools": {"googleSearch": {}}},
    "blanks": gemini(parts("user", ""), parts("model"), {"role": "model"}, parts("", {}), {"role": None, "parts": [{"text": " "}]}, systemInstruction={"parts": []}, tools=[], generationConfig={}, toolConfig={"functionCallingConfig": {}}, safetySettings=None),
    "signatures": gemini(parts("user", "A"), parts("model", {"text": "Hm.", "thought": True}, {"text": "Hm.", "thought": True, **SIGNATURE}, {"text": "A", "thought": False, **SIGNATURE}, {**INLINE, **SIGNATURE}, {"executableCode": {"language": "PYTHON", "code": "1"}, **SIGNATURE}, {"codeExecutionResult": {"outcome": "OUTCOME_OK"}}, {"text": "", **SIGNATURE}, SIGNATURE, {"thought": True, **SIGNATURE}), parts("model", part_call()), model="models/gemini-3-pro-preview"),
    "results": gemini(parts("user", "A"), parts("model", *[part_call() for _ in RESULTS]), parts("user", *map(part_result, RESULTS), "And then?")),
    "ids": gemini(parts("model", part_call(id="a"), part_call(), part_call(id=""), part_call(id="local_1"), {"functionCall": {"name": "f"}}), parts("user", part_result({"a": 1})), parts("user", part_result({"a": 2}, id="b"), part_result({"output": "A"}, parts=[INLINE]), part_result({"a": 1}, id="local_1", parts=[INLINE]), {"functionResponse": {"name": "other"}})),
    "nulls": gemini(parts("user", {"text": "A", "inlineData": None, "thought": None}), parts("model", {"text": None, "thoughtSignature": None, **part_call(id=None)}), generationConfig={"temperature": None, "stopSequences": None}, tools=[{"functionDeclarations": None, "googleSearch": {}}], systemInstruction=None),
    "tool groups": gemini(tools=[{"functionDeclarations": [WEATHER]}, {"codeExecution": {}, "functionDeclarations": [{"name": "g", "parameters": {}}], "urlContext": {}}, {}, {"functionDeclarations": []}], toolConfig={"functionCallingConfig": {"mode": "AUTO", "allowedFunctionNames": ["g"]}}, cachedContent="cachedContents/1"),
    "files": gemini(parts("user", {"fileData": {"fileUri": "https://generativelanguage.googleapis.com/v1beta/files/1", "mimeType": "application/pdf"}}, {"fileData": {"fileUri": "https://youtu.be/1"}}, {"inlineData": {"mimeType": "text/plain", "data": "QQ==", "displayName": "a"}})),
    "numbers for enums": gemini(tools=[{"functionDeclarations": [{"name": "f", "parameters": {"type": 6, "properties": {"a": {"type_": 1}}}}]}], toolConfig={"functionCallingConfig": {"mode": 2}}, generationConfig={"maxOutputTokens": 64.0, "responseMimeType": "text/x.enum", "responseSchema": {"type": 1}}),
    "numbers as text": gemini(generationConfig={"maxOutputTokens": "64", "temperature": "0.5"}),
    "lone declaration and stop": gemini(tools=[{"function_declarations": WEATHER}], generationConfig={"stopSequences": "\n"}),
}


def bedrock(*messages, **fields):
    return {"messages": list(messages or [user([{"text": "Weather?"}])]), **fields}


def entry_call(id="c1", **fields):
    return {"toolUse": {"toolUseId": id, "name": "weather", "input": OSLO, **fields}}


def entry_result(id, *content, **fields):
    return {"toolResult": {"toolUseId": id, "content": list(content), **fields}}


def entry_reasoning(**fields):
    return {"reasoningContent": {"reasoningText": fields}}


A = {"text": "A"}
IMAGE = {"image": {"format": "png", "source": {"bytes": PNG}}}
DOCUMENT = {"document": {"format": "pdf", "name": "a.pdf", "source": {"bytes": PDF}, "citations": {"enabled": True}}}
SPEC = {"toolSpec": {**WEATHER, "inputSchema": {"json": SCHEMA}}}
BEDROCK = {
    "ordinary": bedrock(user([{"text": "Weather?"}, IMAGE]), assistant([{"text": "Checking."}, entry_call()]), user([entry_result("c1", {"text": "Rainy"})]), system=[{"text": "Be brief."}], toolConfig={"tools": [SPEC]}, inferenceConfig={"temperature": 0.5, "maxTokens": 99}),
    "blanks": bedrock(assistant([]), user([{"text": ""}]), user([{"text": " "}]), system=[], inferenceConfig={}, toolConfig={"tools": []}, additionalModelRequestFields={}),
    "points": bedrock(user([POINT, A, POINT, POINT]), assistant([entry_reasoning(text="Hm.", signature="c2ln"), POINT, entry_call(), POINT]), user([entry_result("c1", A), {"cachePoint": {"type": "default", "ttl": "1h"}}]), user([POINT]), system=[A, POINT], toolConfig={"tools": [SPEC, POINT, {"systemTool": {"name": "nova_grounding"}}], "toolChoice": {"tool": {"name": "weather"}}}),
    "results": bedrock(user([A]), assistant([entry_call(f"c.{n}") for n in range(6)]), user([entry_result("c.0"), entry_result("c.1", {"json": [1]}, status="error"), A, entry_result("c.2", {"json": {}}, {"json": "x"}, A, IMAGE, DOCUMENT, status="success")]), user([entry_result("c.3", {"json": None}), entry_result("c.4", {"text": ""}), entry_result("c.5", {"searchResult": {"source": URL, "title": "T", "content": [A]}})])),
    "reasoning": bedrock(user([A]), assistant([entry_reasoning(text="Hm."), entry_reasoning(text="", signature=""), {"reasoningContent": {"redactedContent": "/oA="}}, {"reasoningContent": {"redactedContent": "b3Bh"}}, entry_call(type="server_tool_use"), entry_result("c1", A, type="nova_result")]), modelId="us.deepseek.r1-v1:0"),
    "media": bedrock(user([DOCUMENT, DOCUMENT, {"document": {"name": "b", "source": {"text": "Words"}}}, {"document": {"name": "c", "format": "txt", "source": {"content": [A]}}}, {"video": {"format": "three_gp", "source": {"s3Location": {"uri": "s3://b/k", "bucketOwner": "1"}}}}, {"audio": {"format": "x-aac", "source": {"bytes": "QQ=="}}}, {"image": {"format": "jpeg", "source": {"bytes": PNG}}}])),
    "guards and citations": bedrock(user([{"guardContent": {"text": {"text": "A", "qualifiers": ["query"]}}}, {"guardContent": IMAGE}]), assistant([{"citationsContent": {"content": [A, A], "citations": [{"title": "T", "sourceContent": [A], "location": {"documentChar": {"start": 0}}}, {"source": URL, "location": {"web": {"url": URL, "domain": "d"}}}]}}, {"citationsContent": {"citations": [{}]}}]), system=[{"guardContent": {"text": A}}], guardrailConfig={"guardrailIdentifier": "g"}),
    "settings": bedrock(inferenceConfig={"temperature": 1, "topP": 0.5, "stopSequences": ["x"]}, toolConfig={"tools": [{"toolSpec": {"name": "f", "description": "", "strict": False, "inputSchema": {"json": {}}}}], "toolChoice": {"any": {}}}, outputConfig={"textFormat": typed("json_schema", structure={"jsonSchema": {"name": "r", "schema": '{"type": "object"}'}})}),
    "stored prompt": {"promptVariables": {"topic": A}},
}


def ollama(*messages, **fields):
    return {"model": MODELS["ollama"], "messages": list(messages or [user()]), **fields}


def native_call(**fields):
    return {"function": {"name": "weather", "arguments": OSLO}, **fields}


OLLAMA = {
    "ordinary": ollama(turn("system", "Be brief."), user(images=[PNG]), assistant("Checking.", tool_calls=[native_call(id="c1")]), answer(tool_name="weather"), tools=[FUNCTION], options={"temperature": 0.5, "num_predict": 99}),
    "blanks": ollama(user("", images=[]), {"role": "assistant", "thinking": "", "tool_calls": []}, user(None, images=None), tools=[], options={}, format="", stream=False, think=None),
    "loading a model": {"model": "qwen3", "keep_alive": 0},
    "calls without ids": ollama(user(), assistant("", thinking="Hm.", tool_calls=[native_call(type="function"), {"function": {"index": 1, "name": "f", "arguments": None}}, native_call(id="")]), turn("tool", "A", tool_name="f"), turn("tool", "B", name="weather"), answer("made-up", images=[PNG])),
    "roles": ollama(turn("control", "thinking"), turn("USER", "A"), turn("system", "B", images=[PNG]), assistant("C", images=[PNG]), turn("Tool", "D")),
    "settings": ollama(options={"num_predict": -1, "stop": ["x"], "top_p": None, "num_ctx": 8}, format=SCHEMA, think="high", tools=[{"function": {"name": "a b"}}]),
    "json": ollama(format="json", options=None),
}
# fmt: on

REQUESTS = dict(zip(MODELS, (ANTHROPIC, CHAT, RESPONSES, GEMINI, BEDROCK, OLLAMA), strict=True))
