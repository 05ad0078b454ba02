"""Whole sites: the embedded default, and the scaled set-up."""

import os
import ssl
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from urllib.request import HTTPSHandler, OpenerDirector, ProxyHandler, build_opener

from tests.harness import forking, services
from tests.harness.processes import Service, free_port, wait_for

ROOT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))
_OURS = ("PLUMBLINE_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "SMTP_URL")

Settings = Mapping[str, str]  # environment variables
_NONE: Settings = MappingProxyType({})


def clean_environment(folder: Path, **settings: str) -> dict[str, str]:
    """This process's environment, without anything that would point at a real site.

    The site makes no automatic backups unless the settings give it a budget.
    """
    env = {name: value for name, value in os.environ.items() if not name.startswith(_OURS)}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start compiles the project afresh
    own = {"PLUMBLINE_DATA_DIR": str(folder / "data"), "PLUMBLINE_BACKUP_MEGABYTES": "0"}
    return env | own | settings


@dataclass
class Site:
    url: str
    folder: Path
    env: dict[str, str]
    services: dict[str, Service] = field(default_factory=dict)

    @property
    def tls(self) -> ssl.SSLContext | None:
        is_secure = self.url.startswith("https")
        return ssl.create_default_context(cafile=self.folder / "cert.pem") if is_secure else None

    def opener(self) -> OpenerDirector:
        return build_opener(ProxyHandler({}), HTTPSHandler(context=self.tls))

    def manage(self, *arguments: str | Path, stdin: str = "") -> str:
        command = [*MANAGE, *arguments]
        if forking.suits(command, self.env) and not stdin:
            with tempfile.TemporaryDirectory() as name:
                files = Path(name, "out"), Path(name, "err")
                status = forking.Fork(command, self.env, ROOT, *files).wait()
                out, err = (file.read_text() for file in files)
        else:
            done = subprocess.run(
                command, env=self.env, input=stdin, capture_output=True, text=True, cwd=ROOT
            )
            status, out, err = done.returncode, done.stdout, done.stderr
        if status:
            raise RuntimeError(f"{arguments[0]} failed:\n{out}{err}")
        return out

    def wait_until_ready(self) -> None:
        def is_ready() -> bool:
            try:
                self.opener().open(f"{self.url}/readyz", timeout=10).close()
            except OSError:
                time.sleep(0.2)  # asking takes CPU from the parts that are starting
                return False
            return True

        wait_for(is_ready, "the site to be ready", 90)


@contextmanager
def single(
    folder: Path,
    settings: Settings = _NONE,
    command: Sequence[str] = MANAGE,
    options: Sequence[str] = (),
) -> Iterator[Site]:
    """`serve` alone: embedded, unless the settings name Redis."""
    port, env = free_port(), clean_environment(folder, **settings)
    serve = [*command, "serve", "--port", str(port), *options]
    with services.running(Service(serve, folder / "web.log", "is ready", port, env)) as web:
        site = Site(f"http://127.0.0.1:{port}", folder, env, {"web": web})
        site.wait_until_ready()
        yield site


@contextmanager
def scaled(folder: Path, settings: Settings = _NONE, port: int = 0) -> Iterator[Site]:
    """PostgreSQL, Redis, SMTP, two Daphnes behind nginx with TLS, three workers and beat."""
    port, web_ports = port or free_port(), [free_port(), free_port()]
    with ExitStack() as stack:
        parts = {"postgresql": stack.enter_context(services.postgresql())}

        def run(name: str, service: Service) -> Service:
            parts[name] = service.start(wait=False)
            stack.callback(service.stop)
            return service

        url = f"https://127.0.0.1:{port}"
        env = clean_environment(
            folder,
            PLUMBLINE_URL=url,
            PLUMBLINE_PROXY_COUNT="1",
            DATABASE_URL=services.database_url(parts["postgresql"]),
            REDIS_URL=services.redis_url(run("redis", services.redis(folder)).wait()),
            SMTP_URL=f"smtp://127.0.0.1:{run('mail', services.mail_server(folder)).port}",
            **settings,
        )
        site = Site(url, folder, env, parts)
        site.manage("prepare")
        for queue in ("moves", "analysis", "learning"):
            run(queue, Service([*MANAGE, "worker", queue], folder / f"{queue}.log", env=env))
        run("beat", Service([*MANAGE, "beat"], folder / "beat.log", env=env))
        for name, web_port in zip(("web1", "web2"), web_ports, strict=True):
            serve = [*MANAGE, "serve", "--web-only", "--port", str(web_port)]
            run(name, Service(serve, folder / f"{name}.log", "is ready", web_port, env))
        run("nginx", services.nginx(folder, port, web_ports))
        for part in parts.values():
            part.wait()
        site.wait_until_ready()
        yield site
