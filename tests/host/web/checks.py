"""What must hold on any page in Chromium."""

from axe_playwright_python.sync_playwright import Axe

MAX_PAGE_BYTES = 150_000
TOO_SMALL = """all => all
    .filter(target => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map(target => target.outerHTML)"""
# Without the game's frames: a page whose stream is slow to start polls for them meanwhile.
WEIGHT = r"""performance.getEntries()
    .filter((entry) => !/\/events\?|\?poll=/.test(entry.name))
    .reduce((sum, entry) => sum + (entry.decodedBodySize || 0), 0)"""
_OUT_OF_SIGHT = """() => {
    const dock = document.querySelector("[data-region=dock]");
    const bottom = dock.checkVisibility() ? dock.getBoundingClientRect().top : innerHeight;
    const needed = "[data-region=purse] .purse, .payment, .pad button, #board [data-code]";
    return [...document.querySelectorAll(needed)]
        .filter((one) => one.checkVisibility())
        .filter((one) => one.getBoundingClientRect().bottom + scrollY > bottom)
        .map((one) => one.textContent);
}"""


def assert_accessible(*pages):
    for page in pages:
        found = Axe().run(page).response["violations"]
        grave = [one for one in found if one["impact"] in ("serious", "critical")]
        assert [(one["id"], one["nodes"][0]["html"]) for one in grave] == []
        targets = page.locator("button:visible, a:visible, summary:visible, input:visible")
        assert targets.evaluate_all(TOO_SMALL) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def assert_light(page):
    assert 20_000 < page.evaluate(WEIGHT) < MAX_PAGE_BYTES


def out_of_sight(page):
    """The pictures, keys and buttons of a turn that one would have to scroll to."""
    return page.evaluate(_OUT_OF_SIGHT)
