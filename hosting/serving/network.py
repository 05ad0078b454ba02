"""The listening socket, and the names by which this machine is reached."""

import errno
import socket
import sys
from contextlib import suppress
from importlib import import_module

import psutil
from django.core.management import CommandError

EVERY_ADDRESS = ("0.0.0.0", "::")
_MANY_FILES = 10_240


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OverflowError:
        raise CommandError(f"The port must be from 0 to 65535, not {port}.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Stop the program that has it, "
                f"or choose another, such as --port {port + 1}."
            ) from None
        raise CommandError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None
    listener.setblocking(False)
    return listener


def allow_many_sockets() -> None:
    """Many systems start a process with room for only 1,024 open files, or 256."""
    if sys.platform != "win32":
        resource = import_module("resource")
        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = _MANY_FILES if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))


def names_for(host: str) -> list[str]:
    """What visitors may type to reach a server on `host`, the most useful first."""
    if host not in EVERY_ADDRESS:
        return [f"[{host}]" if ":" in host else host]
    name = socket.gethostname().lower()
    addresses = [
        address.address
        for interface in psutil.net_if_addrs().values()
        for address in interface
        if address.family == socket.AF_INET and not address.address.startswith("127.")
    ]
    # Home networks are mostly 192.168; other addresses often belong to containers or tunnels.
    addresses.sort(key=lambda address: not address.startswith("192.168."))
    return [*addresses, name, f"{name}.local"]
