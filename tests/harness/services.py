"""The system's own Redis, PostgreSQL and nginx, and a mail server, each on a free loopback port."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tests.harness.processes import Service, free_port, program

_DEPLOY = Path(__file__).parents[2] / "deploy"


@contextmanager
def running(service: Service) -> Iterator[Service]:
    service.start()
    try:
        yield service
    finally:
        service.stop()


def redis(folder: Path, *, with_tls: bool = False) -> Service:
    """It keeps nothing, so every start is an empty one."""
    port = free_port()
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    if with_tls:
        make_certificate(folder)
        command += ["--port", "0", "--tls-port", str(port), "--tls-auth-clients", "no"]
        command += ["--tls-cert-file", "cert.pem", "--tls-key-file", "key.pem"]
    return Service(command, folder / "redis.log", "Ready to accept connections", port)


def redis_url(service: Service) -> str:
    return f"redis://127.0.0.1:{service.port}/0"


@contextmanager
def postgresql(*options: str) -> Iterator[Service]:
    initdb, postgres, port = program("initdb"), program("postgres"), free_port()
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
    with tempfile.TemporaryDirectory(prefix="plumbline-postgresql-") as name:
        data = Path(name) / "data"
        if user:
            shutil.chown(name, user)
        setup = [initdb, "-U", "plumbline", "-A", "trust", "-E", "UTF8", "--no-sync", str(data)]
        subprocess.run(setup, check=True, capture_output=True, user=user, cwd=name)
        command = [postgres, "-D", str(data), "-h", "127.0.0.1", "-p", str(port), "-k", name]
        command += options
        log, ready = Path(name) / "postgresql.log", "ready to accept connections"
        # SIGQUIT stops it with no checkpoint, so each restart is a recovery from a crash.
        service = Service(command, log, ready, port, user=user, stop_signal=signal.SIGQUIT)
        with running(service):
            yield service


def database_url(service: Service) -> str:
    return f"postgres://plumbline@127.0.0.1:{service.port}/postgres"


@contextmanager
def pgbouncer(database: Service) -> Iterator[Service]:
    """In transaction mode. It wipes a connection after each one, so nothing works by luck."""
    folder, port = database.log.parent, free_port()
    (config := folder / "pgbouncer.ini").write_text(
        f"[databases]\npostgres = host=127.0.0.1 port={database.port} user=plumbline\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\nserver_reset_query_always = 1\n"
    )
    command = [program("pgbouncer"), str(config)]
    with running(Service(command, folder / "pgbouncer.log", port=port, user=database.user)) as pool:
        yield pool


def mail_server(folder: Path) -> Service:
    """It delivers to the maildir `inbox`."""
    port = free_port()
    handler = ["-c", "aiosmtpd.handlers.Mailbox", str(folder / "inbox")]
    command = [sys.executable, "-m", "aiosmtpd", "-n", "-l", f"127.0.0.1:{port}", *handler]
    return Service(command, folder / "mail.log", port=port)


def make_certificate(folder: Path) -> None:
    """A self-signed `cert.pem` for this machine, and its `key.pem`."""
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem"
    names = ["-addext", "subjectAltName=IP:127.0.0.1,DNS:localhost"]
    command = [program("openssl"), *request.split(), *names]
    subprocess.run(command, check=True, capture_output=True, cwd=folder)


def nginx(folder: Path, port: int, upstream_ports: Sequence[int]) -> Service:
    """The shipped configuration, with a certificate made for the occasion."""
    make_certificate(folder)
    site = (_DEPLOY / "nginx.conf").read_text()
    for shipped, local in (
        ("web1:8000 resolve", f"127.0.0.1:{upstream_ports[0]}"),
        ("web2:8000 resolve", f"127.0.0.1:{upstream_ports[1]}"),
        ("listen 80;", f"listen 127.0.0.1:{free_port()}; # plain"),
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("/etc/plumbline/tls", str(folder)),
    ):
        site = site.replace(shipped, local)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = " ".join(f"{kind}_temp_path {folder};" for kind in kinds)
    main = (_DEPLOY / "nginx-main.conf").read_text()
    for shipped, local in (
        ("user nginx;", "daemon off; master_process off;"),
        ("/run/", f"{folder}/"),
        ("include /etc/nginx/conf.d/*.conf;", f"access_log off; {paths}\n{site}"),
    ):
        main = main.replace(shipped, local)
    (config := folder / "nginx.conf").write_text(main)
    return Service(
        [program("nginx"), "-e", "stderr", "-c", config], folder / "nginx.log", port=port
    )
