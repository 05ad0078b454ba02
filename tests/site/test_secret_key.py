"""A restore brings guests back, because the key that signed their sessions comes too."""

import gzip
import io

import pytest
from django.core.management import CommandError, call_command

from tests.harness import sites
from tests.harness.visitor import Visitor
from tests.support.sites import QUICK, open_room, sign_up

KEY, OTHER_KEY = "k" * 50, "o" * 50


def test_a_guest_has_their_seat_on_a_new_machine(start_site, new_folder, dial, tmp_path):
    old = start_site()
    path, guest = open_room(sign_up(old))
    old.manage("backup", backup := tmp_path / "site.gz")
    assert backup.stat().st_mode & 0o077 == 0

    (key_file := (folder := new_folder()) / "data" / "secret_key").unlink()
    env = sites.clean_environment(folder, **QUICK)
    with pytest.raises(RuntimeError, match="PLUMBLINE_SECRET_KEY differs"):
        sites.Site("", folder, env | {"PLUMBLINE_SECRET_KEY": OTHER_KEY}).manage("restore", backup)
    sites.Site("", folder, env).manage("restore", backup)
    assert key_file.stat().st_mode & 0o077 == 0
    with sites.single(folder, QUICK) as new:
        returning = Visitor(new, f"sessionid={guest.cookies['sessionid']}")
        assert dial(returning, path).first["seat"] == "guest"


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("is_generated", [True, False])
def test_a_key_from_the_environment_stays_out_of_a_backup_and_is_asked_for(
    settings, tmp_path, guest, is_generated
):
    settings.SECRET_KEY, settings.SECRET_KEY_IS_GENERATED = KEY, False
    call_command("backup", backup := tmp_path / "site.gz", stdout=io.StringIO())
    assert KEY.encode() not in gzip.decompress(backup.read_bytes())
    with pytest.raises(CommandError, match="not empty"):  # so the key was accepted
        call_command("restore", backup)

    settings.SECRET_KEY, settings.SECRET_KEY_IS_GENERATED = OTHER_KEY, is_generated
    with pytest.raises(CommandError, match=r"Set PLUMBLINE_SECRET_KEY.*--new-secret-key"):
        call_command("restore", backup)
    with pytest.raises(CommandError, match="not empty"):
        call_command("restore", backup, "--new-secret-key")
