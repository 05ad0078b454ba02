"""A site whose computer knows nothing of a format, so that a short practice surely beats it."""

import numpy as np

from computer.models import Learner
from engine.patterns.training.trainer import blank_model
from engine.rules.formats import Format


def store(name):
    weights = blank_model(Format.parse(name), np.random.default_rng(1)).to_bytes()
    nothing = dict.fromkeys(("games", "rounds", "match_games", "match_score", "elo"), 0)
    versions = Learner.objects.create(format=name).versions
    versions.create(number=1, weights=weights, size=len(weights), **nothing)


def put_in_play(site, name):
    script = f"from tests.support.weak_model import store; store({name!r})"
    site.manage("shell", "--no-imports", "-c", script)
