from tests.host.cli.conftest import party_host  # noqa: F401
from tests.host.web.conftest import phone_on  # noqa: F401
