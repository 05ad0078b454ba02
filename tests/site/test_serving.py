import asyncio
import io
import json
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest
import segno
from django.utils.translation import to_language
from numba.core.caching import UserProvidedCacheLocator

from benchmarks import faults
from config import catalogues
from engine import warmup
from engine.compiled import jit
from examples.room_client import empty_squares
from tests.harness import sites
from tests.harness.processes import program, wait_for
from tests.harness.visitor import Visitor
from tests.support import weak_model
from tests.support.people import PASSWORD
from tests.support.sites import QUICK, children, is_gone, sign_up


def play_a_round(site, dial):
    player = Visitor(site)
    line = dial(player, player.post("/four-in-a-row/").path)
    while not line.round["ending"]:
        if (ply := len(line.round["moves"])) % 2:
            line.reach(ply + 1)
        else:
            line.do("move", square=empty_squares(line.round)[0])


def lend_compiled_engine(installed, cache):
    """Numba files machine code by its source's path, and uses it only if the source is the same."""
    warmup.load_kernels()
    filed_under = UserProvidedCacheLocator.get_suitable_cache_subpath
    for package in sites.ROOT.glob("engine/*/__init__.py"):
        for compiled in jit._CACHE_ROOT.glob(f"*/{filed_under(package)}"):
            name = filed_under(installed / package.relative_to(sites.ROOT))
            shutil.copytree(compiled, cache / compiled.parent.name / name)


def test_static_files_are_hashed_compressed_and_kept(site):
    script = re.search(r"/static/js/site\.\w{12}\.js", Visitor(site).get("/").text)[0]
    assert re.search(r'"\./dom\.\w{12}\.js"', Visitor(site).get(script).text)
    headers = Visitor(site).get(script, {"Accept-Encoding": "br"}).headers
    assert headers["Content-Encoding"] == "br"
    assert "immutable" in headers["Cache-Control"]


def test_a_remembered_static_file_is_answered_as_it_was_at_first(site):
    script = re.search(r"/static/js/site\.\w{12}\.js", Visitor(site).get("/").text)[0]
    whole = Visitor(site).get(script)
    for headers, status, encoding in (
        ({}, 200, None),
        ({"Accept-Encoding": "gzip"}, 200, "gzip"),
        ({"Range": "bytes=0-9"}, 206, None),
        ({"If-None-Match": whole.headers["ETag"]}, 304, None),
    ):
        first, second = (Visitor(site).get(script, headers) for _ in range(2))
        assert (second.status, second.headers["Content-Encoding"]) == (status, encoding)
        assert (second.text, second.headers.items()) == (first.text, first.headers.items())
        assert "script-src 'self'" in second.headers["Content-Security-Policy"]


def test_every_module_imports_the_others_by_their_hashed_names(new_folder):
    static = new_folder() / "data" / "static"
    names = json.loads((static / "staticfiles.json").read_text())["paths"]
    code = "".join((static / names[name]).read_text() for name in names if name.startswith("js/"))
    code = re.sub(r"/\*\*.*?\*/", "", code, flags=re.DOTALL)  # types are not loaded
    imported = re.findall(r"""["'](\.\.?/[^"']+\.js)["']""", code)
    assert len(imported) > 100
    assert [name for name in imported if not re.search(r"\.\w{12}\.js$", name)] == []


def test_debug_is_off_and_other_hosts_are_refused(site):
    assert "There is no page" in Visitor(site).get("/nowhere/").text
    assert Visitor(site).get("/", {"Host": "elsewhere.example"}).status == 400


@pytest.mark.parametrize("with_redis", [False, True])
def test_a_round_is_played_and_ctrl_c_stops_everything(start_site, dial, with_redis):
    site = start_site(with_redis)
    play_a_round(site, dial)
    workers, web = children(site), site.services["web"]
    assert len(workers) == (4 if with_redis else 0)
    web.process.send_signal(signal.SIGINT)
    assert web.process.wait(20) == 0
    assert all(map(is_gone, workers))
    assert "Traceback" not in web.output


def test_rounds_finish_beat_trains_a_version_is_stored_and_the_next_move_uses_it(start_site, dial):
    site = start_site(
        with_redis=True,
        PLUMBLINE_SECONDS="learning_interval=1,learning_session=5",
        PLUMBLINE_LEARNING_MINUTES="5",
        PLUMBLINE_LOG_LEVEL="debug",
    )
    weak_model.put_in_play(site, "6x5-4-left")
    player, page = Visitor(site), "/games/6x5-4-left/"
    line = dial(player, player.post(page, opponent="device").path)
    for square in ("a1", "a2") * 3 + ("a1",):
        line.do("move", square=square)
    wait_for(
        lambda: re.search(r"Version</dt><dd>[2-9]", player.get(page).text), "a new version", 200
    )
    dial(
        player, player.post(page, opponent="computer", strength="strategic", side="black").path
    ).reach(1)
    assert re.search(r"6x5-4-left with a model of [1-9]\d* games", site.services["web"].output)


def test_the_embedded_site_loses_nothing_when_killed(start_site):
    report = asyncio.run(faults.run(start_site(**faults.SETTINGS), faults=2, seed=2))
    assert report.problems == []


def test_an_installed_copy_plays_a_round_away_from_the_checkout(tmp_path, dial, new_folder):
    """pip builds the wheel from a git address. It runs on this environment's libraries."""
    source, target = tmp_path / "source", tmp_path / "installed"
    git = [program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run([*git, "init", "-q", source], check=True)
    for step in (["add", "-A"], ["commit", "-qm", "The working tree"]):
        subprocess.run(
            [*git, f"--git-dir={source}/.git", f"--work-tree={sites.ROOT}", *step], check=True
        )
    pip = [sys.executable, "-m", "pip", "-q", "--disable-pip-version-check"]
    subprocess.run(
        [*pip, "wheel", "--no-deps", "-w", tmp_path, f"git+{source.as_uri()}"], check=True
    )
    subprocess.run(
        [*pip, "install", "--no-deps", "--target", target, *tmp_path.glob("*.whl")], check=True
    )

    for shipped in sites.ROOT.glob("engine/**/*.bin"):
        assert (target / shipped.relative_to(sites.ROOT)).read_bytes() == shipped.read_bytes()

    lend_compiled_engine(target, cache := tmp_path / "compiled")
    # It collects its own static files, but need not compress them again.
    shutil.copytree(new_folder() / "data" / "static", static := tmp_path / "data" / "static")
    for collected in [*static.rglob("*")]:
        if collected.is_file() and collected.suffix not in (".br", ".gz"):
            collected.unlink()
    settings = QUICK | {"PYTHONPATH": os.fspath(target), "NUMBA_CACHE_DIR": os.fspath(cache)}
    del settings["DJANGO_SETTINGS_MODULE"]
    with sites.single(tmp_path, settings, [target / "bin" / "plumbline"]) as site:
        play_a_round(site, dial)
        for path in ("/studies/forks/", "/puzzles/daily/", "/games/4x4-3-off/"):
            assert Visitor(site).get(path).status == 200
        for locale in catalogues.locales_in(sites.ROOT / "locale"):
            source = catalogues.read(sites.ROOT / "locale" / locale / "LC_MESSAGES" / "django.po")
            page = Visitor(site).get("/", {"Accept-Language": to_language(locale)}).text
            assert source.find("Skip to the content").msgstr in page
        page = Visitor(site).get("/", {"Accept-Language": "de"}).text
        script = re.search(r'src="(/words/de\.\w+\.js)"', page)[1]
        assert "in place of a name" in Visitor(site).get(script).text


def test_with_host_friends_are_let_in_and_invited_by_the_networks_address(new_folder):
    settings = QUICK | {"PYTHONIOENCODING": "cp1252"}  # as on Windows, when the output is a file
    with sites.single(new_folder(), settings, options=["--host", "0.0.0.0"]) as site:
        said = site.services["web"].output
        shared = re.search(r"can join at http://(\S+)/", said)[1]
        segno.make_qr(f"http://{shared}/").terminal(code := io.StringIO(), compact=True, border=2)
        assert code.getvalue() in said
        link = re.search(r"http\S+/first-admin/\S+", said)[0]
        assert Visitor(site).post(link, email="me@example.org", password=PASSWORD).path == "/admin/"
        assert Visitor(site).get("/", {"Host": shared}).status == 200
        assert f'value="http://{shared}/r/' in sign_up(site).post("/rooms/new/").text
