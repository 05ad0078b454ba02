"""When automatic backups are made, and which are kept. A few bytes stand in for each."""

from datetime import timedelta

import pytest
from django.utils import timezone

from common import disclosures
from hosting.backups import automatic, folder, retention
from hosting.backups.archive import BackupError
from tests.support.people import at_once

DAY = timedelta(days=1)


def write(draft):
    with folder.Draft(draft) as file:
        file.write(bytes(100))


def fail(draft):
    write(draft)
    raise BackupError("it does not read back as it was written.")


def run(clock, times, step=DAY, write=write):
    for _ in range(times):
        clock.shift(step)
        automatic.keep_up(write)


def ages():
    return [(timezone.now() - each.made_at).days for each in folder.backups()]


def test_seven_daily_and_four_weekly_are_kept_and_none_outlasts_the_promise(clock):
    run(clock, 40)
    for _ in range(14):
        run(clock, 1)
        daily, weekly = ages()[:7], ages()[7:]
        assert daily == [0, 1, 2, 3, 4, 5, 6]
        assert [age - weekly[0] for age in weekly] == [0, 7, 14, 21]
        assert weekly[-1] < retention.longest_days() == 35


def test_frequent_backups_do_not_crowd_out_the_older_days(clock, settings):
    run(clock, 40)
    settings.SECONDS = settings.SECONDS | {"backup_interval": 60}
    run(clock, 30, timedelta(minutes=1))
    assert len({each.made_at.date() for each in folder.backups()}) == 11
    assert len(ages()) == 17


def test_none_is_made_before_it_is_due(clock):
    run(clock, 24, timedelta(hours=1))
    assert len(ages()) == 1
    run(clock, 1, timedelta(hours=1))
    assert ages() == [0, 1]


def test_the_oldest_go_first_to_keep_within_the_budget(clock, settings):
    settings.BACKUP_BUDGET_BYTES = 350
    run(clock, 10)
    assert ages() == [0, 1, 2]


def test_a_backup_beyond_the_budget_is_given_up_and_the_last_good_one_stays(clock, settings, shelf):
    run(clock, 1)
    settings.BACKUP_BUDGET_BYTES = 99
    run(clock, 1)
    assert (ages(), len([*shelf.iterdir()])) == ([1], 2)  # and the lock
    assert "Raise PLUMBLINE_BACKUP_MEGABYTES" in automatic.last_failure().cause


@pytest.mark.parametrize("spare", [-1, 99])
def test_a_backup_stops_short_of_filling_the_disk(clock, disk, shelf, spare):
    run(clock, 3)
    disk.free = folder.BYTES_LEFT_FREE + spare
    run(clock, 1)
    assert ages() == [1, 2, 3]
    assert not [*shelf.glob("*.partial")]
    assert "200 MB free" in automatic.last_failure().cause


def test_while_backups_fail_only_age_removes_any_and_never_the_last(clock):
    run(clock, 7)
    run(clock, 20, write=fail)
    assert ages() == [20, 21, 22, 23, 24, 25, 26]
    run(clock, 12, write=fail)
    assert ages() == [32, 33, 34]
    run(clock, 30, write=fail)
    assert ages() == [62]
    run(clock, 1)
    assert (ages(), automatic.last_failure()) == ([0], None)


def test_a_failure_is_tried_again_soon_and_then_hourly(clock):
    tries = []

    def count_and_fail(draft):
        tries.append(timezone.now())
        fail(draft)

    run(clock, 130, timedelta(minutes=1), count_and_fail)
    assert [(at - tries[0]).seconds // 60 for at in tries] == [0, 5, 65, 125]


def test_a_backup_from_before_an_upgrade_stays_five_weeks_and_no_longer(clock):
    for schema in (40, 41, 41):  # an upgrade that stops half way, and is tried twice more
        clock.shift(1)
        with folder.adding(schema=schema) as draft:
            write(draft)
    run(clock, 34)
    assert [each.schema for each in folder.backups() if each.schema] == [41, 40]
    run(clock, 1, DAY - timedelta(minutes=2))
    assert not [each for each in folder.backups() if each.schema]


def test_a_hosts_own_files_stay_and_a_dead_draft_goes(clock, shelf):
    own = ["site.jsonl.gz", "notes.partial", "plumbline-20010101T000000Z.jsonl.gz.keep"]
    own.append("plumbline-20019999T000000Z.jsonl.gz")
    for name in (*own, "plumbline-20010101T000000Z.jsonl.gz.partial"):
        (shelf / name).write_text("mine")
    run(clock, 3, 40 * DAY)
    ours = {folder.latest().path.name, "backups.lock"}
    assert {path.name for path in shelf.iterdir()} == {*own, *ours}


def test_setting_the_clock_back_neither_stops_backups_nor_loses_the_newest_first(clock):
    run(clock, 3)
    before = folder.backups()
    run(clock, 1, -400 * DAY, write=fail)
    assert folder.backups() == before
    run(clock, 1)
    assert ages()[0] == 0


def test_many_at_once_make_one_backup(clock):
    made = []

    def note_and_write(draft):
        made.append(draft)
        write(draft)

    with folder.held():
        automatic.keep_up(note_and_write)
    assert made == []
    at_once(*[lambda: automatic.keep_up(note_and_write)] * 4)
    automatic.keep_up(note_and_write)  # in case each of them made way for another
    assert len(made) == 1


def test_the_privacy_page_follows_the_settings(db, settings, clock):
    def promise():
        said = (each for each in disclosures.everything() if hasattr(each, "text"))
        return " ".join(each.text for each in said)

    assert "backups for at most 35 days" in promise()
    settings.SECONDS = settings.SECONDS | {"backup_interval": 60 * 86400}
    assert "backups for at most 61 days" in promise()
    settings.BACKUP_BUDGET_BYTES = 0
    run(clock, 1)
    assert "makes no backups" in promise()
