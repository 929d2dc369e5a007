"""Screen sizes, and what every page must pass."""

from axe_playwright_python.sync_playwright import Axe

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PHONE_SIDEWAYS = {**PHONE, "viewport": {"width": 640, "height": 360}}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}


def assert_accessible(page):
    """axe finds nothing, once nothing is fading in or out, and the page does not scroll sideways."""
    page.evaluate(
        """Promise.allSettled(document.getAnimations()
            .filter(a => a.effect.getComputedTiming().endTime < 5000).map(a => a.finished))"""
    )
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def page_weight(page):
    """The bytes of the page and all that it has loaded, as they were sent."""
    return page.evaluate(
        """["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
            .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
    )
