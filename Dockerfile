FROM python:3.11-slim AS build
COPY . /source
RUN pip wheel --wheel-dir /wheels /source

FROM python:3.11-slim
RUN --mount=from=build,source=/wheels,target=/wheels \
    pip install --no-cache-dir --no-index --find-links /wheels plumbline \
    && useradd --create-home --uid 1000 plumbline \
    && install -d -o plumbline -m 700 /data /data/backups
USER plumbline
# The engine is compiled for the host's own CPU at the first start, and kept with the data.
ENV PLUMBLINE_DATA_DIR=/data NUMBA_CACHE_DIR=/data/compiled
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["plumbline"]
CMD ["serve", "--host", "0.0.0.0"]
