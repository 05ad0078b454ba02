from tests.harness.visitor import Visitor
from tests.support.sites import sign_up


def reach(line, name, count):
    """Wait until the list has this many challenges by this poster."""

    def has_them(message):
        names = [each["poster"]["name"] for each in message.get("challenges", [])]
        return message["type"] == "challenges" and names.count(name) == count

    return line.until(has_them)


def test_a_live_challenge_goes_with_its_posters_last_tab(site, dial):
    poster, watcher = sign_up(site, name="Tabs"), dial(Visitor(site), "/play/")
    tabs = [dial(poster, "/play/"), dial(poster, "/play/")]
    poster.post("/play/")
    reach(watcher, "Tabs", 1)
    tabs.append(dial(poster, "/play/"))  # the newest tab is the one that holds it
    tabs.pop().socket.close()
    tabs.pop().socket.close()
    poster.post("/play/", clock="60+0")
    reach(watcher, "Tabs", 2)
    tabs.pop().socket.close()
    reach(watcher, "Tabs", 0)


def test_logging_out_ends_the_socket_and_its_live_challenge(site, dial):
    poster, watcher = sign_up(site, name="Leaver"), dial(Visitor(site), "/play/")
    tab = dial(poster, "/play/")
    poster.post("/play/")
    reach(watcher, "Leaver", 1)
    poster.post("/accounts/logout/")
    assert tab.until(lambda message: message["type"] == "error")["code"] == "signed_out"
    reach(watcher, "Leaver", 0)
