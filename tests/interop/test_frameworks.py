"""The frameworks' own packages load what we write, and we read their objects."""

import json

import pytest
from langchain_anthropic import ChatAnthropic
from langchain_core.load import dumpd
from langchain_core.messages import messages_from_dict, messages_to_dict
from langchain_google_genai.chat_models import _parse_chat_history
from langchain_openai import ChatOpenAI
from pydantic_ai import Agent
from pydantic_ai.messages import ModelMessagesTypeAdapter
from tests.frameworks.facts import SIGNED, agent_turns, facts
from tests.shared_data import PROVIDERS, exchanges
from tests.switching.histories import history
from transformers import AutoTokenizer

import contentblocks as cb

LOADERS = {
    "langchain": messages_from_dict,
    "pydantic-ai": ModelMessagesTypeAdapter.validate_python,
}
DUMPERS = {
    "langchain": messages_to_dict,
    "pydantic-ai": lambda messages: json.loads(ModelMessagesTypeAdapter.dump_json(messages)),
}


def loaded(conversation, format):
    return LOADERS[format](cb.write_request(conversation, format, lossy=True)[0])


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize("format", LOADERS)
def test_recorded_requests_pass_through_the_frameworks_objects(format, provider):
    for row in exchanges(provider):
        given = cb.read_request(row["request"], provider, model=row.get("model"))
        objects = loaded(given, format)
        assert facts(cb.read_request(objects, format)) == facts(given)
        dump = DUMPERS[format](objects)
        assert cb.convert_request(dump, format, format)[0] == dump


@pytest.mark.parametrize("format", LOADERS)
def test_messy_histories_load(format):
    for seed in range(150):
        objects = loaded(history(seed), format)
        dump = DUMPERS[format](objects)
        assert cb.read_request(objects, format) == cb.read_request(dump, format), seed


def test_langchains_other_dumps_are_read_alike():
    given = agent_turns(*SIGNED["anthropic"])
    objects = loaded(given, "langchain")
    assert [each.id for each in objects] == [None, "m1", "m2", "m3"]
    for dump in (dumpd(objects), [each.model_dump() for each in objects]):
        assert facts(cb.read_request(dump, "langchain")) == facts(given)
        assert cb.convert_request(dump, "langchain", "langchain") == (dump, [])


def sent_by_langchain(provider, messages):
    if provider == "gemini":
        contents = _parse_chat_history(messages, model="gemini-3-pro-preview")[1]
        return json.dumps([each.model_dump(mode="json") for each in contents])
    if provider == "anthropic":
        model = ChatAnthropic(model="claude-sonnet-4-5", api_key="none")
    else:
        model = ChatOpenAI(model="gpt-5", api_key="none", use_responses_api=True)
    return json.dumps(model._get_request_payload(messages))


@pytest.mark.parametrize("issuer", ["anthropic", "openai", "gemini"])
def test_langchain_gives_the_issuer_its_signatures_and_sends_no_note(issuer):
    sent = sent_by_langchain(issuer, loaded(agent_turns(*SIGNED[issuer]), "langchain"))
    assert all(block.signature in sent for block in SIGNED[issuer] if block.signature)
    assert "contentblocks" not in sent and "tenant" not in sent


@pytest.mark.parametrize("issuer", ["anthropic", "gemini"])
def test_langchain_sends_openai_no_signature_of_another(issuer):
    thought = cb.ReasoningBlock("So.", "dGhv", issuer)
    sent = sent_by_langchain("openai", loaded(agent_turns(thought, *SIGNED[issuer]), "langchain"))
    assert not any(b.signature in sent for b in (thought, *SIGNED[issuer]) if b.signature)


def test_an_agent_resumes_from_what_we_write_and_its_run_goes_to_a_provider():
    agent = Agent("test", instructions="Answer in French.")
    agent.tool_plain(lambda city: {"degrees": 3}, name="weather")
    given = agent_turns(*SIGNED["anthropic"])
    run = agent.run_sync("And now?", message_history=loaded(given, "pydantic-ai"))
    after = cb.read_request(run.all_messages(), "pydantic-ai")
    assert all(each in facts(after) for each in facts(given)[1:5])
    body, _ = cb.write_request(after, "anthropic", model="claude-sonnet-4-5")
    assert body["system"][-1]["text"] == "Answer in French."
    assert body["messages"][1]["content"][0]["signature"] == "c2ln"


def test_a_real_chat_template_renders_what_we_write():
    try:
        tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    except OSError:
        pytest.skip("SmolLM2's tokenizer cannot be downloaded")
    given = agent_turns(*SIGNED["anthropic"])
    given.tools = [cb.FunctionTool("weather", "By city.", {"type": "object"})]
    given.messages[1].content_blocks.append(cb.TextBlock("In Oslo."))
    row, _ = cb.write_request(given, "huggingface")
    prompt = tokenizer.apply_chat_template(row["messages"], tools=row["tools"], tokenize=False)
    assert "<|im_start|>user\nWeather?\n\nIn Oslo.<|im_end|>" in prompt
    assert prompt.endswith("<|im_start|>tool\nError: No data.<|im_end|>\n")
