from tests.host.web.conftest import browser, phone, phone_on, server, shared_chromium  # noqa: F401
