"""The example agent against a real server."""

import os
import subprocess

import anthropic
import pytest
from examples import agent

import contentblocks as cb

# Ollama takes tools only for a model whose template shows them.
TEMPLATE = """{{ if .Tools }}<|im_start|>system
Tools: {{ .Tools }}<|im_end|>
{{ end }}{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}{{ range .ToolCalls }}<tool_call>{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}</tool_call>{{ end }}<|im_end|>
{{ end }}<|im_start|>assistant
"""


@pytest.fixture
def model_with_tools(url, model, tmp_path):
    (tmp_path / "Modelfile").write_text(f'FROM {model}\nTEMPLATE """{TEMPLATE}"""\n')
    command = ["ollama", "create", "small-tools", "--file", tmp_path / "Modelfile"]
    subprocess.run(command, env=os.environ | {"OLLAMA_HOST": url}, check=True)
    return "small-tools"


def test_it_streams_trims_and_resumes(url, model_with_tools, tmp_path, capsys):
    client = anthropic.Anthropic(base_url=url, api_key="unused")
    options = {"client": client, "budget": 260, "max_tokens": 24}
    questions = [
        f"Name a colour that has {count} letters, and say why you chose it."
        for count in range(3, 9)
    ]
    first = agent.main(tmp_path / "agent.db", model_with_tools, *questions, **options)
    assert capsys.readouterr().out.strip() and len(first) < 1 + 2 * len(questions)
    again = agent.main(tmp_path / "agent.db", model_with_tools, **options)
    assert again.conversation == first.conversation
    more = agent.main(tmp_path / "agent.db", model_with_tools, "What is 6 x 7?", **options)
    assert more[-1].role == "assistant" and cb.pending_calls(more) == []
