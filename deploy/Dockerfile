# The server, with its engine compiled. From the project's root: docker build -f deploy/Dockerfile .
FROM python:3.13-slim

# For a mirror of the package index, where the usual one is slow or blocked.
ARG PIP_INDEX_URL
COPY pyproject.toml README.md LICENSE /usr/src/architects/
COPY src /usr/src/architects/src
RUN pip install --no-cache-dir --root-user-action=ignore "/usr/src/architects[postgresql]" \
    && useradd --uid 10001 --user-group --home-dir /var/lib/architects architects \
    && install -d -o 10001 -g architects -m 700 /var/lib/architects \
    && install -d -o 10001 -g architects /var/cache/architects

# Code compiled for this processor would be compiled again on any other, so compile for all of them.
# XDG_DATA_HOME puts the default database in the volume. Only that one is backed up daily.
ENV NUMBA_CPU_NAME=generic \
    ARCHITECTS_CACHE=/var/cache/architects \
    XDG_DATA_HOME=/var/lib
USER 10001
RUN python -m architects.tables.live.precompile

ENV ARCHITECTS_HOST=0.0.0.0 \
    ARCHITECTS_PORT=7707 \
    ARCHITECTS_NO_BROWSER=1 \
    ARCHITECTS_PRIVATE=1 \
    PYTHONUNBUFFERED=1
VOLUME /var/lib/architects
WORKDIR /var/lib/architects
EXPOSE 7707

# http.client, since urllib would send this to any HTTP_PROXY that Docker passes in.
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', os.environ['ARCHITECTS_PORT']); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["architects", "serve"]
