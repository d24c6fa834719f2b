"""How the store fails."""


class StoreError(Exception):
    """The database is locked, full, away or unreadable. The transaction was not committed."""


def describe(error: BaseException) -> str:
    """The first line only: the following ones may quote a row, and a row may hold a card."""
    return str(error).partition("\n")[0]
