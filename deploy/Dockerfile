FROM python:3.11-slim-bookworm

ENV JUDGECALL_DATA=/data PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1

# The dependencies are a layer of their own, so that an upgrade of judgecall alone downloads nothing.
COPY deploy/requirements.txt /src/
RUN pip install -r /src/requirements.txt
COPY pyproject.toml README.md LICENSE /src/
COPY engine /src/engine
COPY bot /src/bot
RUN pip install --no-deps /src && pip check && rm -r /src \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin judgecall \
    && install -d -o judgecall -g judgecall /data

USER 10001
WORKDIR /data
VOLUME /data

# The first start downloads the cards, so it gets five minutes.
HEALTHCHECK --interval=30s --timeout=5s --start-period=5m \
    CMD python -c "import urllib.request as u; u.urlopen('http://127.0.0.1:${JUDGECALL_HEALTH_PORT:-8765}/health')"

ENTRYPOINT ["judgecall"]
CMD ["bot"]
