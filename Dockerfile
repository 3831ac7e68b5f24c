FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY requirements.lock ./
RUN python -m venv /opt/topicrank \
    && /opt/topicrank/bin/pip install --no-cache-dir --no-deps -r requirements.lock
COPY pyproject.toml README.md LICENSE ./
COPY topicrank topicrank
COPY app app
RUN /opt/topicrank/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
# LightGBM needs libgomp. Debian drops old package versions, so a pin would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends libgomp1 \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o 10001 -g 10001 /profiles
COPY --from=build /opt/topicrank /opt/topicrank
# /dev/shm stays writable on a read-only root. Only the fork server's socket goes there.
ENV PATH=/opt/topicrank/bin:$PATH \
    TMPDIR=/dev/shm \
    TOPICRANK_PROFILES_DIR=/profiles
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=3s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["topicrank"]
CMD ["serve", "--host", "0.0.0.0"]
