"""The tour needs two more browsers than a clone is asked to have, so it runs only when it is asked for."""


def pytest_addoption(parser):
    parser.addoption("--tour", action="store_true", help="also run tests/tour, in Firefox and WebKit")


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "tour" and not config.getoption("--tour")) or None


def pytest_terminal_summary(terminalreporter, config):
    if not config.getoption("--tour"):
        terminalreporter.write_line("Left out: the tour in Firefox and WebKit. `bash .ci/run` includes it.")
