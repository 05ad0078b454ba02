"""The one control for a level, and the one for a clock."""

import re

import pytest

from games.formats.levels import LevelField
from games.formats.preferences import SetupForm
from games.forms.clocks import ClockField
from games.forms.terms import TermsForm
from games.play.strengths import number_of
from games.values.clocks import Clock

ONCE_IN_THE_MENU = [
    *("30+0", "30+2", "60+0", "60+2", "120+1", "180+2", "300+3", "600+5", "900+10"),
    *(f"{days}d" for days in range(1, 15)),
]


def as_sent(field):
    """What a browser would post for a field that is left as it was drawn."""
    html, sent = str(field), {}
    for tag in re.findall(r"<input[^>]*>", html):
        if 'type="radio"' not in tag or " checked" in tag:
            sent[re.search(r'name="(\w+)"', tag)[1]] = re.search(r'value="(.*?)"', tag)[1]
    for name, options in re.findall(r'<select name="(\w+)"(.*?)</select>', html, re.DOTALL):
        chosen = re.search(r'value="([^"]*)" selected', options)
        sent[name] = (chosen or re.search(r'value="([^"]*)"', options))[1]
    return sent


def cleaned(form, name):
    assert form.is_valid(), form.errors
    return form.cleaned_data[name]


def test_the_levels_in_plain_sight_are_the_three_names():
    html = SetupForm()["strength"].as_field_group()
    labels = re.findall(r'<label><input type="radio"[^>]*>\s*(\w+)', html)
    assert labels == ["Casual", "Tactical", "Strategic", "Other"]


@pytest.mark.parametrize("level", ["casual", "strategic", "mine", *map(str, range(1, 13))])
def test_each_level_comes_back_from_the_page_and_from_a_program(level):
    page = as_sent(SetupForm(initial={"strength": level})["strength"])
    assert cleaned(SetupForm(page), "strength") == level
    assert cleaned(SetupForm({"strength": level}), "strength") == level


def test_a_level_that_is_not_offered_is_refused():
    assert "strength" in SetupForm({"strength": "other", "strength_other": "13"}).errors
    assert not LevelField(offers_mine=False).valid_value("mine")


def test_a_choice_of_level_has_a_number():
    assert [number_of(each) for each in ("casual", "tactical", "strategic", "5")] == [2, 7, 12, 5]


@pytest.mark.parametrize("offers_days", [True, False])
def test_the_menu_has_five_clocks_and_other(offers_days):
    html = ClockField(offers_days=offers_days).widget.render("clock", None)
    none, *clocks, other = re.findall(r'<option value="(.*?)"', html.partition("</select>")[0])
    assert (none, len(clocks), other) == ("", 5, "other")
    assert ("days" in html) == offers_days


@pytest.mark.parametrize("written", ["", *ONCE_IN_THE_MENU, "45+1", "10800+180"])
def test_each_clock_comes_back_from_the_page_and_from_a_program(written):
    clock = Clock.parse(written) if written else None
    page = as_sent(TermsForm(query={"clock": written})["clock"])
    assert cleaned(TermsForm(page), "clock") == clock
    assert cleaned(TermsForm({"clock": written}), "clock") == clock


@pytest.mark.parametrize(
    ("time", "unit", "increment", "message"),
    [
        ("soon", "minutes", "0", "the time as a whole number"),
        ("-5", "minutes", "0", "the time as a whole number"),
        ("200", "minutes", "0", "180 minutes"),
        ("10", "seconds", "0", "starts with 30"),
        ("5", "minutes", "-1", "extra seconds as a whole number"),
        ("5", "minutes", "181", "at most 180 seconds"),
        ("15", "days", "0", "1 to 14 days"),
    ],
)
def test_a_wrong_other_clock_is_explained_and_kept(time, unit, increment, message):
    typed = {"clock": "other", "clock_time": time, "clock_unit": unit, "clock_increment": increment}
    form = TermsForm(typed)
    assert message in form.errors["clock"][0]
    assert as_sent(form["clock"]) == typed


def test_the_extra_seconds_may_be_left_empty():
    typed = {"clock": "other", "clock_time": " 20 ", "clock_unit": "minutes", "clock_increment": ""}
    assert cleaned(TermsForm(typed), "clock") == Clock(1200)
