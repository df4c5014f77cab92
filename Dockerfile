FROM python:3.11-slim AS build
RUN python -m venv /opt/xwin
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY core core
COPY data data
COPY bot bot
RUN /opt/xwin/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
RUN useradd --create-home --uid 1000 xwin && install -d -o xwin -g xwin /store
COPY --from=build /opt/xwin /opt/xwin
ENV PATH=/opt/xwin/bin:$PATH XWIN_HOME=/store
USER xwin
WORKDIR /home/xwin
VOLUME /store
ENTRYPOINT ["xwin"]
CMD ["run"]
