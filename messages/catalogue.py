"""The games on offer, in the order of their buttons."""

from collections.abc import Mapping
from typing import Any

from messages.eurofamily import EurofamilyPresenter
from messages.presenter import Presenter
from messages.scrooge import ScroogePresenter
from messages.whiteelephant import WhiteElephantPresenter

PRESENTERS: Mapping[str, Presenter[Any]] = {
    presenter.name: presenter
    for presenter in (ScroogePresenter(), WhiteElephantPresenter(), EurofamilyPresenter())
}
