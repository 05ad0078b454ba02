"""Reading names as people type them and as spreadsheets save them."""

import pytest

from clubs.roster.lists import reading
from common.refusals import Refusal

NAMES = ["Zoë Müller", "Sean O’Brien", "Li Li"]


def names_in(text, choice=""):
    return [entry.text for entry in reading.read(text, choice).entries]


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Müller\nSean O’Brien\nLi Li",
        "\n  Zoë\xa0Müller \r\n\r\nSean  O’Brien\rLi Li\n\n",
        "1. Zoë Müller\n2) Sean O’Brien\n• Li Li",
        "Zoë Müller,\nSean O’Brien,\nLi Li",
        "Name\nZoë Müller\nSean O’Brien\nLi Li",
        "Students\n\nName\nZoë Müller\nSean O’Brien\nLi Li",
        "1,Zoë Müller,z@example.org\n2,Sean O’Brien,s@example.org\n3,Li Li,",
        "First name,Last name\nZoë,Müller\nSean,O’Brien\nLi,Li",
        '"first_name","last_name"\n"Zoë","Müller"\n"Sean","O’Brien"\n"Li","Li"',
        "Year 5, autumn;;\n;;\nSurname;Forename;Mark\nMüller;Zoë;1,5\n;;\nO’Brien;Sean;2,5\nLi;Li;",
        "sep=;\nName;Vorname\nMüller;Zoë\nO’Brien;Sean\nLi;Li",
        "Nom\tPrénom\nMüller\tZoë\nNom\tPrénom\nO’Brien\tSean\nLi\tLi",
        "Student,Parent name,Pupil's name\nS1,A B,Zoë Müller\nS2,C D,Sean O’Brien\nS3,E F,Li Li",
        "Name,Surname\nZoë Müller,Müller\nSean,O’Brien\nLi,Li",
        "Nº;Apellidos;Nombre\n1;Müller;Zoë\n2;O’Brien;Sean\n3;Li;Li",
        "Nombre y apellidos,Curso\nZoë Müller,Quinto\nSean O’Brien,Sexto\nLi Li,Sexto",
        "Alumno/a;Grupo\nZoë Müller;A\nSean O’Brien;B\nLi Li;B",
        "Nr.;Nachname;Vorname;Klasse\n1;Müller;Zoë;5b\n2;O’Brien;Sean;5b\n3;Li;Li;5c",
        "Schüler/in;Ort\nZoë Müller;Ulm\nSean O’Brien;Ulm\nLi Li;Bonn",
        "姓,名\nMüller,Zoë\nO’Brien,Sean\nLi,Li",
        'Name,Note\nZoë Müller,"two\nlines, and ""quotes"""\nSean O’Brien,\nLi Li,a;b',
    ],
)
def test_each_shape_gives_the_same_names(text):
    assert names_in(text) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_each_encoding_gives_the_same_names(encoding):
    text, is_unicode = reading.decode("\r\n".join(["Name", *NAMES]).encode(encoding))
    assert (names_in(text), is_unicode) == (NAMES, encoding != "cp1252")


@pytest.mark.parametrize(
    "header",
    [
        "Primer apellido;Segundo apellido;Nombre",
        "Apellido 1;Apellido 2;Nombre del alumno",
        "1er apellido;2º apellido;Nombre",
        "Apellido paterno;Apellido materno;Nombre(s)",
    ],
)
def test_both_spanish_surnames_follow_the_given_name(header):
    found = reading.read(f"{header}\nGarcía;García;Ana\nLee;;Ben").entries
    assert [each.text for each in found] == ["Ana García García", "Ben Lee"]
    assert not any(each.lacks_a_part for each in found)


@pytest.mark.parametrize(
    "text",
    [
        "五年级名单\n序号,姓名,性别\n1,王小明,男\n2,李\u3000华,女",
        "学号\t学生姓名\t家长姓名\n1\t王小明\t王刚\n2\t李华\t李强",
        "姓，名\n王，小明\n李，华",
        "名,姓\n小明,王\n华,李",
        "姓,姓名\n王,王小明\n李,李华",
        "First name,Last name\n小明,王\n华,李",
        "1、王小明\n2、李华",
        "1.王小明\n2.李华",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_chinese_family_name_comes_first_with_no_space(text, encoding):
    decoded, is_unicode = reading.decode(text.encode(encoding))
    assert (names_in(decoded), is_unicode) == (["王小明", "李华"], True)


def test_accents_that_come_in_pairs_are_not_taken_for_chinese():
    assert reading.decode("Conceição".encode("cp1252")) == ("Conceição", False)


def test_a_comma_within_the_one_name_column_is_part_of_the_name():
    assert names_in('Name\n"Müller, Zoë"\nLi, Li') == ["Müller, Zoë", "Li, Li"]


def test_numbered_names_are_not_headings():
    assert names_in("Pupil 1\nPupil 2") == ["Pupil 1", "Pupil 2"]


def test_what_is_left_out_is_told_by_its_line():
    found = reading.read("Class list\n\nName,Year\nAda,5\n,6")
    assert [(row.line, str(row)) for row in found.left_out] == [(1, "Class list"), (5, "6")]


@pytest.mark.parametrize(
    ("text", "cause", "choice", "names"),
    [
        ("Ada,Lee\nBen,Ode", "no heading", "0+1", ["Ada Lee", "Ben Ode"]),
        ("Lee, Ada\nOde, Ben", "no heading", "1+0", ["Ada Lee", "Ben Ode"]),
        ("Ada,Lee\nBen,Child", "no heading", "0+1", ["Ada Lee", "Ben Child"]),
        ("王,小明\n李,华", "no heading", "0+1", ["王小明", "李华"]),
        ("Ada, Ben, Cy", "no heading", "cells", ["Ada", "Ben", "Cy"]),
        ("Ada\nOde, Ben", "no heading", "lines", ["Ada", "Ode, Ben"]),
        ("Legal forename,Preferred forename,Surname\nAdaeze,Ada,Lee", "line 1", "1+2", ["Ada Lee"]),
    ],
)
def test_an_ambiguous_list_is_a_question(text, cause, choice, names):
    with pytest.raises(reading.Doubt, match=cause):
        reading.read(text)
    assert names_in(text, choice) == names


def test_an_open_quotation_mark_does_not_swallow_the_rest():
    with pytest.raises(Refusal, match="Line 2 has a quotation mark"):
        reading.read('Name,Class\nAda,"5B\nBen,5C')


@pytest.mark.parametrize("data", [b"PK\x03\x04sheet", b"\x89PNG\0\0"])
def test_a_workbook_or_a_picture_is_named_as_not_text(data):
    with pytest.raises(Refusal, match="not plain text"):
        reading.decode(data)
