"""The health endpoint and the Prometheus metrics."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import get_args

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.process_collector import ProcessCollector

from engine.ruling.ruling import Status


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self.rulings = Counter("judgecall_rulings", "Rulings, by status", ["status"], registry=registry)
        self.seconds = Histogram("judgecall_ruling_seconds", "From a question to its ruling", registry=registry)
        self.errors = Counter("judgecall_errors", "Requests that ended in an error id", registry=registry)
        ProcessCollector(registry=registry)
        for status in get_args(Status):
            self.rulings.labels(status)

    def watch(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        """Publish a value that is read at each scrape."""
        Gauge(f"judgecall_{name}", meaning, registry=self.registry).set_function(read)


@asynccontextmanager
async def serve(host: str, port: int, metrics: Metrics, trouble: Callable[[], str | None]) -> AsyncIterator[None]:
    """Serve /health, which fails while `trouble` names something, and /metrics. Port 0 serves nothing."""

    async def health(_: web.Request) -> web.Response:
        reason = trouble()
        return web.Response(text=f"{reason or 'ok'}\n", status=503 if reason else 200)

    async def scrape(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(metrics.registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", scrape)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        if port:
            await web.TCPSite(runner, host, port).start()
        yield
    finally:
        await runner.cleanup()
