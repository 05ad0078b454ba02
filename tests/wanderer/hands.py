"""Pressing a control, as every habit does."""

import re

from playwright.sync_api import ElementHandle

from tests.wanderer.people import PASSWORD, Company, Person

_NAMES = ("Sam", "<b>Zoë</b>", "Wilhelmina Wolfeschlegel")
_FIELDS = "input:is([type=text], [type=email], [type=password]):not([readonly])"


def sign_in(company: Company, person: Person) -> str | None:
    person.page.goto("/accounts/login/")
    return press_named(company, person, "Sign in$")


def press_named(company: Company, person: Person, pattern: str) -> str | None:
    for index, control in enumerate(person.controls()):
        if control["is_in_content"] and re.match(pattern, control["label"]):
            press(company, person, index)
            return f"presses “{control['label']}”"
    return None


def press(company: Company, person: Person, index: int) -> None:
    """First fills in the blanks of the control's form."""
    handle = person.page.evaluate_handle("index => eyes.control(index)", index)
    if (control := handle.as_element()) is None:
        return
    form = control.evaluate_handle("it => it.type === 'submit' && it.form").as_element()
    for field in form.query_selector_all(_FIELDS) if form else []:
        if field.is_visible() and not field.input_value():
            field.fill(_typed_into(company, person, field))
    control.click()
    person.page.wait_for_load_state()


def _typed_into(company: Company, person: Person, field: ElementHandle) -> str:
    name = company.rng.choice(_NAMES) if field.get_attribute("name") == "name" else ""
    return {"email": person.email, "password": PASSWORD}.get(
        field.get_attribute("type") or "", name
    )
