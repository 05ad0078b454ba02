"""Module paths and names of earlier releases, which programs may still import.

An old path gives the very module that stands at the new one. Nothing in the project uses them.
"""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType

MOVED = {
    "accounts.http": "common.http",
    "accounts.limits": "common.limits",
    "accounts.names": "common.names",
    "accounts.refusals": "common.refusals",
    "config.backups": "hosting.backups",
    "config.checks": "hosting.checks",
    "config.errors": "hosting.guards.errors",
    "config.forms": "common.forms",
    "config.health": "hosting.health",
    "config.layers": "hosting.serving.layers",
    "config.logs": "hosting.logs",
    "config.management.background": "hosting.management.background",
    "config.middleware": "hosting.guards.middleware",
    "config.postgresql": "hosting.postgresql",
    "config.postgresql.base": "hosting.postgresql.base",
    "config.serving": "hosting.serving",
    "config.serving.children": "hosting.serving.children",
    "config.serving.network": "hosting.serving.network",
    "config.serving.preparation": "hosting.serving.preparation",
    "config.serving.pulse": "hosting.serving.pulse",
    "config.serving.web": "hosting.serving.web",
    "config.serving.workers": "hosting.serving.workers",
    "config.storage": "hosting.serving.storage",
    "engine.analysis": "engine.coaching.analysis",
    "engine.computer": "engine.opponent.computer",
    "engine.errors": "engine.rules.errors",
    "engine.exact": "engine.solver.exact",
    "engine.formats": "engine.rules.formats",
    "engine.gravity": "engine.rules.gravity",
    "engine.matches": "engine.opponent.sparring",
    "engine.mining": "engine.coaching.mining",
    "engine.model": "engine.search.model",
    "engine.notation": "engine.rules.notation",
    "engine.position": "engine.rules.position",
    "engine.reasons": "engine.coaching.reasons",
    "engine.review": "engine.coaching.review",
    "engine.scores": "engine.solver.scores",
    "engine.squares": "engine.rules.squares",
    "engine.strengths": "engine.opponent.strengths",
    "engine.threats": "engine.rules.threats",
    "engine.transcript": "engine.rules.transcript",
    "engine.values": "engine.coaching.values",
    "games.admin.rounds": "games.admin.records",
    "games.allowances": "games.play.allowances",
    "games.catalog": "games.formats.catalog",
    "games.charts": "common.charts",
    "games.known_results": "games.formats.known_results",
    "games.learning": "games.computer",
    "games.learning.schedule": "games.computer.schedule",
    "games.learning.store": "games.computer.store",
    "games.learning.training": "games.computer.training",
    "games.live.admission": "common.sockets.admission",
    "games.live.broadcast": "common.sockets.broadcast",
    "games.live.consumer": "games.live.board",
    "games.live.database": "common.sockets.database",
    "games.live.heartbeat": "common.sockets.heartbeat",
    "games.live.protocol": "common.sockets.protocol",
    "games.live.rounds": "games.live.local",
    "games.local": "games.play.local",
    "games.memory": "games.computer.memory",
    "games.metrics": "common.metrics",
    "games.models.rounds": "games.models.play",
    "games.opponent": "games.computer.opponent",
    "games.preferences": "games.formats.preferences",
    "games.queueing": "common.queueing",
    "games.records": "games.play.records",
    "games.rounds": "games.play.rounds",
    "games.saved_games": "games.formats.saved_games",
    "games.snapshots": "games.play.snapshots",
    "rooms.absence": "rooms.live.absence",
    "rooms.changes": "rooms.table.changes",
    "rooms.codes": "rooms.seats.codes",
    "rooms.consumers": "rooms.live.consumer",
    "rooms.lookup": "rooms.seats.lookup",
    "rooms.play": "rooms.table.play",
    "rooms.presence": "rooms.live.presence",
    "rooms.seating": "rooms.seats.seating",
    "rooms.snapshots": "rooms.table.snapshots",
}

# Names that an old path also offers, and where each is now.
RENAMED = {
    "rooms.codes": {"WRONG_CODES": "rooms.seats.guessing:WRONG_CODES"},
    "games.catalog": {
        "Game": "games.formats.catalog:NamedFormat",
        "game_of": "games.formats.catalog:named_format",
    },
    "engine.errors": {"quoted": "common.quoting:quoted"},
    "games.opponent": {"give_hint": "games.computer.adviser:give_hint"},
    "games.live.consumer": {
        "LiveConsumer": "games.live.board:BoardSocket",
        "SignedOut": "common.sockets.base:SignedOut",
    },
}


class OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        current = import_module(MOVED[module.__name__])
        for old_name, place in RENAMED.get(module.__name__, {}).items():
            setattr(current, old_name, resolve_name(place))
        sys.modules[module.__name__] = current


sys.meta_path.insert(0, OldPaths())
