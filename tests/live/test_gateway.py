"""The example gateway between the official clients and a real server, in each format that it serves."""

import pytest
from examples.gateway import CLIENT_PATHS
from tests.serving.running import answer, client_of, gateway, said

ASKED = [{"role": "user", "content": "Name a colour."}]


@pytest.mark.parametrize("backend", ["ollama", *CLIENT_PATHS])
def test_each_client_is_answered_whole_and_streamed(url, model, backend):
    with gateway(backend, url, model) as address:
        for format in CLIENT_PATHS:
            for is_streamed in (False, True):
                reply = answer(client_of(format, address), format, ASKED, is_streamed)
                assert said(reply, format).strip()


@pytest.mark.parametrize("format", CLIENT_PATHS)
def test_a_missing_model_is_the_clients_own_error(url, format):
    with gateway("ollama", url, "absent") as address, pytest.raises(Exception) as caught:
        answer(client_of(format, address), format, ASKED, True)
    assert type(caught.value).__name__ == "NotFoundError"
