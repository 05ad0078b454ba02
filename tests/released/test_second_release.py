"""A database and a backup made by release 53d29c3 open whole.

Both hold the same site: accounts, guests and a bot; a finished and a running event; ratings,
challenges and a block; reviews, puzzles and studies; a stored model and a laboratory test; a room
at days a move; and a moderator whose permissions are on models that have since changed app.
"""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from tests.harness import sites
from tests.support.second_release import KNOWN
from tests.support.sites import QUICK

DATA = sites.ROOT / "tests" / "data"
DUMP = gzip.decompress((DATA / "database-53d29c3.sql.gz").read_bytes()).decode()
BOOKKEEPING = {"django_migrations", "django_content_type", "auth_permission", "sqlite_sequence"}
# Mistakes in a round's first moves were put down to odd and even rows. They now have no kind.
EARLY_HABIT = '"even_threat"'
MOVED = {
    "computer": {"defeat", "learner", "levelresult", "modelversion", "trainingsession"},
    "ratings": {"rating", "ratingchange", "hiddenprofile"},
    "laboratory": {"trial"},
    "common": {"errand", "pulse"},
}


def tables_of(database):
    database.row_factory = sqlite3.Row
    names = {
        row[0] for row in database.execute("SELECT name FROM sqlite_master WHERE type='table'")
    }
    return {
        name: [dict(row) for row in database.execute(f"SELECT * FROM {name} ORDER BY 1")]
        for name in names - BOOKKEEPING
    }


def differences(old, new, path=""):
    """Where `new` lacks something of `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(key, old[key], new.get(key, "missing")) for key in old]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = zip(range(len(old)), old, new, strict=True)
    else:
        return [] if old == new else [(path, old, new)]
    return [each for key, was, now in pairs for each in differences(was, now, f"{path}/{key}")]


@pytest.fixture(scope="module", params=["database", "backup"])
def opened(request, new_folder):
    """The site's tables once it is migrated, and what its players then see."""
    folder = new_folder()
    for file in folder.glob("data/plumbline.sqlite3*"):
        file.unlink()
    path = folder / "data" / "plumbline.sqlite3"
    settings = QUICK | {"PLUMBLINE_SECRET_KEY": KNOWN["secret_key"]}
    site = sites.Site("", folder, sites.clean_environment(folder, **settings))
    if request.param == "backup":
        site.manage("restore", DATA / "backup-53d29c3.jsonl.gz")
    else:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(DUMP)
        site.manage("migrate")
    with closing(sqlite3.connect(path)) as database:
        tables = tables_of(database)
    tour = "from tests.support.second_release import main; main()"
    return {"tables": tables, **json.loads(site.manage("shell", "--no-imports", "-c", tour))}


def test_every_row_is_as_it_was(opened):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(DUMP)
        released = tables_of(database)
    released["games_errand"][0]["task"] = "laboratory.tasks.test_format"  # it moved with its app
    for challenge in released["rooms_challenge"]:
        del challenge["is_mailed"]  # the outbox knows that now
    for row in released["studies_performance"]:
        row["mistakes"] = row["mistakes"].replace(EARLY_HABIT, "null")
    (trial,) = released["games_trial"]
    assert trial["model_number"] == 0
    released["games_trial"] = []  # untrained experts gave that verdict, so it is made afresh
    assert differences(released, opened["tables"]) == []


def test_every_page_opens(opened):
    assert opened["failed_pages"] == []


def test_players_export_all_that_they_did_then(opened):
    released = json.loads(json.dumps(KNOWN["exports"]).replace(EARLY_HABIT, "null"))
    for round in (each for export in released.values() for each in export["rounds"]):
        round["room"] = None  # a room's code would let a stranger in
    assert differences(released, opened["exports"]) == []


def test_standings_reviews_and_the_model_are_read(opened):
    assert opened["standings"] == KNOWN["standings"].replace("playing", "finished")
    assert [len(review["moves"]) for review in opened["reviews"].values()] == [8, 8]
    assert opened["has_model"]


def test_everyone_plays_on(opened):
    assert (opened["bot"], opened["sign_in"]) == ({"name": "BOT Robo"}, "/")
    assert opened["accepted"].startswith("/r/")
    assert opened["played_on"] == ["d1", "d2", "e1", "e2"]


def test_permissions_and_the_admins_log_follow_the_models_that_changed_app(opened):
    assert opened["content_types"] == opened["models"]
    assert set(opened["permissions"]) >= {
        *(f"{app}.view_{model}" for app, models in MOVED.items() for model in models),
        *("computer.change_learner", "ratings.delete_rating", "laboratory.delete_trial"),
    }
    assert {"computer/learner", "ratings/rating", "games/round"} <= {*opened["moderators_admin"]}
    assert opened["logged"] == KNOWN["model"]
