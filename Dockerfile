FROM python:3.13-slim
COPY . /src
RUN pip install --no-cache-dir /src \
    && useradd --system doorwarden \
    && install -d -o doorwarden /data
USER doorwarden
ENV DOORWARDEN_DB=/data/doorwarden.db
ENV DOORWARDEN_FAILURE_PAUSE=120
VOLUME /data
ENTRYPOINT ["doorwarden"]
CMD ["run"]
