from tests.host.party.conftest import evening, lobby  # noqa: F401
from tests.host.web.conftest import phone_on  # noqa: F401
