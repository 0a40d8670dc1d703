# fourcheck with Python, Java, C and C++. The build context is the repository's root.
FROM debian:12 AS build
COPY tools/install-packages tools/packages.txt /tools/
RUN /tools/install-packages build && apt-get install -y --no-install-recommends dpkg-dev file
COPY . /source
RUN cmake -S /source -B /build -DFOURCHECK_TESTS=OFF \
 && cmake --build /build --parallel 2 \
 && cpack --config /build/CPackConfig.cmake -G DEB -B /packages

FROM debian:12
COPY --from=build /packages/*.deb /tmp/
RUN apt-get update \
 && apt-get install -y /tmp/fourcheck_*.deb bash-completion ca-certificates git less man-db \
 && rm -rf /tmp/fourcheck_*.deb /var/lib/apt/lists/* \
 && useradd --create-home --shell /bin/bash student
ENV LANG=C.UTF-8
USER student
WORKDIR /home/student
