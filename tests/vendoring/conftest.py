import pytest
from tests.vendoring.commands import AWKWARD, CHART, TEAM, contentblocks

from contentblocks_codegen import generator, vendoring


@pytest.fixture(scope="session")
def _rendered():
    return {}


@pytest.fixture(scope="module", autouse=True)
def _render_once(_rendered):
    """Rendering a package takes seconds, and its result depends on the arguments alone."""
    render = generator.package_files

    def remembered(source, command):
        if (source.hash, command) not in _rendered:
            _rendered[source.hash, command] = render(source, command)
        return _rendered[source.hash, command]

    with pytest.MonkeyPatch.context() as patch:
        for module in (generator, vendoring):
            patch.setattr(module, "package_files", remembered)
        yield


@pytest.fixture(autouse=True)
def _in_a_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def project(tmp_path_factory, _render_once):
    """A user's project with four copies: `plain`, `team`, `app._vendor.charts` and `app.odd`."""
    root = tmp_path_factory.mktemp("project")
    contentblocks("vendor", root / "plain")
    contentblocks("vendor", root / "app/_vendor/charts", "--extend", CHART)
    contentblocks("vendor", root / "app/odd", "--extend", AWKWARD)
    contentblocks("vendor", root / "team", "--extend", TEAM)
    for package in ("app", "app/_vendor"):
        (root / package / "__init__.py").touch()
    return root
