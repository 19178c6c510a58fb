"""An Ollama server of the tests' own, on a loopback port, with one small model."""

import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

import ollama
import pytest

SET_UP = """To set up:
    micromamba create -y -p /tmp/ollama -c conda-forge 'ollama=*=cpu*'
    pip install huggingface_hub
    hf download HuggingFaceTB/SmolLM2-135M-Instruct --local-dir /tmp/smol --include '*.json' --include model.safetensors
    PATH=/tmp/ollama/bin:$PATH LIVE_MODEL_DIR=/tmp/smol make test-live"""


@pytest.fixture(scope="session")
def model_folder():
    if not shutil.which("ollama"):
        pytest.skip(f"`ollama` is not on PATH. {SET_UP}")
    if not os.environ.get("LIVE_MODEL_DIR"):
        pytest.skip(f"LIVE_MODEL_DIR does not name a model's folder. {SET_UP}")
    return Path(os.environ["LIVE_MODEL_DIR"]).resolve(strict=True)


@pytest.fixture(scope="session")
def url(model_folder, tmp_path_factory):
    home = tmp_path_factory.mktemp("ollama")
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"http://127.0.0.1:{free.getsockname()[1]}"
    settings = {"HOME": home, "OLLAMA_MODELS": home, "OLLAMA_HOST": address, "OLLAMA_NO_CLOUD": "1"}
    with (home / "log").open("w") as log:
        server = subprocess.Popen(
            ["ollama", "serve"], env=os.environ | settings, stdout=log, stderr=log
        )
    try:
        give_up = time.monotonic() + 60
        while not _answers(address):
            assert server.poll() is None and time.monotonic() < give_up, (home / "log").read_text()
            time.sleep(0.2)
        yield address
    finally:
        server.terminate()
        server.wait()
        shutil.rmtree(home)


def _answers(address):
    try:
        ollama.Client(address, timeout=60).list()
    except ConnectionError:
        return False
    return True


@pytest.fixture(scope="session")
def model(url, model_folder, tmp_path_factory):
    modelfile = tmp_path_factory.mktemp("model") / "Modelfile"
    modelfile.write_text(f'FROM "{model_folder}"\n')
    command = ["ollama", "create", "small", "--file", modelfile]
    subprocess.run(command, env=os.environ | {"OLLAMA_HOST": url}, check=True)
    return "small"
