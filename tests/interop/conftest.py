import shutil

import pytest
from tests.vendoring.commands import run

_NPM_PACKAGES = ("ajv@8.21.0", "pyright@1.1.414", "typescript@7.1.2", "zod@4.6.7")


@pytest.fixture(scope="session")
def node_project(tmp_path_factory):
    """A folder in which Ajv, pyright, tsc and Zod are installed."""
    assert shutil.which("npm"), "these tests need Node.js and npm"
    folder = tmp_path_factory.mktemp("node")
    (folder / "package.json").write_text("{}")
    run("npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", *_NPM_PACKAGES, cwd=folder)
    return folder
