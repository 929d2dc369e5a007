FROM python:3.11-slim
WORKDIR /wahoo
COPY pyproject.toml constraints.txt README.md LICENSE source/
COPY src source/src
RUN python -m pip install --no-cache-dir --constraint source/constraints.txt ./source
# Any user may be chosen to run it. The database itself is private to that user.
RUN rm -r source && mkdir -m 1777 data
USER 9246
ENV XDG_CACHE_HOME=/wahoo/data/cache
VOLUME /wahoo/data
EXPOSE 9246
HEALTHCHECK CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 9246); c.request('GET', '/api/v1/health'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["wahoo", "--no-browser", "--lan", "--data", "/wahoo/data"]
