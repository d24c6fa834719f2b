from contextlib import ExitStack

import pytest

from tests.host.web.clients import Phone


@pytest.fixture
def phone_on():
    with ExitStack() as phones:
        yield lambda server, language="en": phones.enter_context(Phone(server.url, language))
