import pytest

from tests.servers import Server
from tests.web.browsers import Browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for all tests that leave it running. Whatever they send it, it must log no error."""
    with Server(tmp_path_factory.mktemp("data"), seed=1) as running:
        yield running
    assert not running.errors


@pytest.fixture
def browser(request):
    """Makes browsers, for the shared server unless they are given another."""

    def new_browser(server=None, **options):
        made = Browser(server or request.getfixturevalue("server"), **options)
        request.addfinalizer(made.close)
        return made

    return new_browser
