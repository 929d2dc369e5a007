"""Someone who goes from page to page, and minds script errors and sideways overflow on each."""

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    WebDriverException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_S = 120
_PASSING = (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException)


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def until(self, script, *arguments):
        """What a script gives, once that is something. WebKit refuses all questions while a page changes."""

        def ask(driver):
            driver.switch_to.default_content()
            for frame in driver.find_elements(By.CSS_SELECTOR, "iframe#page"):  # from a link
                driver.switch_to.frame(frame)
            failure = driver.execute_script(
                "return document.querySelector('#failure:not([hidden])')?.innerText"
            )
            assert not failure, failure
            return driver.execute_script(script, *arguments)

        return WebDriverWait(self.driver, PATIENCE_S, 0.1, [WebDriverException]).until(ask, script)

    def see(self, selector):
        self.until("return document.querySelector(arguments[0])?.getClientRects().length", selector)
        widths = self.until(
            "return [document.documentElement.scrollWidth, document.documentElement.clientWidth]"
        )
        assert widths[0] <= widths[1], f"The page with {selector} scrolls sideways."

    def press(self, selector):
        """Tries again if the page redraws or covers it just then."""

        def click(driver):
            self.see(selector)
            element = driver.find_element(By.CSS_SELECTOR, selector)
            driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
            element.click()
            return True

        WebDriverWait(self.driver, PATIENCE_S, 0.1, _PASSING).until(click, selector)
