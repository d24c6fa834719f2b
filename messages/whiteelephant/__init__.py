"""The white elephant, in words. It shares Scrooge's screens, and words some of them its own way."""

from messages.whiteelephant.presenter import WhiteElephantPresenter

__all__ = ["WhiteElephantPresenter"]
