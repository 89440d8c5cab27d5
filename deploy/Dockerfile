# Build from the repository's root: docker build -f deploy/Dockerfile -t crazy-eights .

FROM python:3.15-slim AS build
WORKDIR /src
COPY . .
# The package's build hook fetches Node and bundles the client. Neither Node nor the source is kept.
RUN python -m venv /opt/venv && /opt/venv/bin/pip install --no-cache-dir -c constraints.txt .

FROM build AS locust
RUN /opt/venv/bin/pip install --no-cache-dir -c constraints.txt locust pygal
USER 65534:65534
WORKDIR /tmp
ENTRYPOINT ["/opt/venv/bin/crazy-eights", "load"]

FROM python:3.15-slim AS server
# A volume that is mounted on /backups takes this owner and mode.
RUN useradd --uid 10001 --create-home eights && install -d -m 700 -o eights /backups
COPY --from=build /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH \
    CRAZY_EIGHTS_HOST=0.0.0.0 \
    CRAZY_EIGHTS_LOG_FORMAT=json
USER 10001
EXPOSE 8888
HEALTHCHECK --interval=5s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8888); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["crazy-eights"]
CMD ["serve"]
