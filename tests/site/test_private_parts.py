"""Each test fails if an upgrade changes what `docs/contributors/private-parts.md` lists."""

import asyncio
import runpy
import sys
import time
from types import ModuleType

import numba
import numpy as np
import pytest
from channels import consumer
from channels.layers import InMemoryChannelLayer

from common.sockets.base import BaseSocket
from engine.compiled import jit
from engine.compiled.machine import clock, now
from hosting.serving.layers import LocalChannelLayer

A_KERNEL = """
from engine.compiled.jit import kernel

@kernel("int64(int64)")
def double(number):
    return 2 * number
"""


@pytest.fixture
def load_kernel(tmp_path, monkeypatch):
    """Loads a small kernel afresh, as a new process would, with a cache of its own."""
    (source := tmp_path / "small.py").write_text(A_KERNEL)
    monkeypatch.setattr(jit, "_cache_folder", lambda package: tmp_path / "cache")
    monkeypatch.setitem(sys.modules, "small", ModuleType("small"))
    return lambda: runpy.run_path(str(source), run_name="small")["double"]


def test_numba_keeps_a_kernel_in_the_folder_that_it_is_given(load_kernel, tmp_path):
    assert not load_kernel().stats.cache_hits
    assert {path.suffix for path in tmp_path.glob("cache/*/*")} == {".nbi", ".nbc"}
    assert load_kernel().stats.cache_hits


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("share", [0, 0.5])
def test_a_truncated_cache_is_compiled_again(load_kernel, tmp_path, suffix, share):
    load_kernel()
    (file,) = tmp_path.glob(f"cache/*/*.{suffix}")
    file.write_bytes(file.read_bytes()[: int(file.stat().st_size * share)])
    assert load_kernel()(21) == 42
    assert load_kernel().stats.cache_hits


def test_numba_compiles_kernels_without_its_reference_counting():
    with pytest.raises(numba.core.errors.NumbaError, match="NRT"):
        jit.inline(lambda size: np.empty(size))(3)


def test_kernels_read_the_same_clock_as_python():
    read_in_a_kernel = jit.inline(lambda: clock())
    read_in_a_kernel()  # compiles it
    readings = [time.monotonic(), read_in_a_kernel(), now()]
    assert readings == pytest.approx(sorted(readings), rel=0, abs=1e-6)


def test_the_local_layer_is_asked_to_clean_up_and_does_so_only_now_and_then(monkeypatch):
    cleanings = []
    monkeypatch.setattr(InMemoryChannelLayer, "_clean_expired", lambda _: cleanings.append(1))

    async def pass_messages():
        layer = LocalChannelLayer()
        for _ in range(3):
            await layer.send("a", {"type": "a"})
            await layer.receive("a")

    asyncio.run(pass_messages())
    assert cleanings == [1]


def test_channels_hands_every_message_to_dispatch_and_nothing_waits_on_its_thread(monkeypatch):
    heard = []
    monkeypatch.setattr(consumer, "aclose_old_connections", lambda: pytest.fail("It waited."))

    class Listener(BaseSocket):
        channel_layer_alias = "none"

        async def something_happened(self, message):
            heard.append(message)
            raise consumer.StopConsumer

    async def receive():
        return {"type": "something.happened"}

    asyncio.run(Listener()({"type": "websocket"}, receive, None))
    assert heard == [{"type": "something.happened"}]
