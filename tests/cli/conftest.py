import pytest
from click.testing import CliRunner

from crazy_eights.cli.main import main
from crazy_eights.cli.options import SERVE_OPTIONS


@pytest.fixture
def command():
    """Runs `crazy-eights` in this process, without the developer's own settings."""

    def invoke(*words, **options):
        unset = {option.envvar: None for option in SERVE_OPTIONS}
        words = list(map(str, words))
        return CliRunner().invoke(main, words, env=unset, catch_exceptions=False, **options)

    return invoke
