# One gridhall node. It holds no data: give it GRIDHALL_REDIS_URL.
FROM node:22-bookworm-slim AS node

FROM python:3.11-bookworm AS build
COPY --from=node /usr/local /opt/node
ENV PATH=$PATH:/opt/node/bin
COPY . /source
RUN python -m venv /opt/gridhall \
    && /opt/gridhall/bin/pip install --no-cache-dir -c /source/requirements.lock /source

FROM python:3.11-slim-bookworm
COPY --from=build /opt/gridhall /opt/gridhall
RUN useradd --uid 10001 --create-home gridhall
USER 10001
ENV PATH=/opt/gridhall/bin:$PATH PYTHONUNBUFFERED=1
EXPOSE 8765
CMD ["gridhall", "serve"]
