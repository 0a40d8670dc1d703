# Copy to .gitlab-ci.yml in the students' starter repository, and set the CI/CD variable FOURCHECK_TARBALL
# on the course's group to the URL of the tarball that cpack makes.
fourcheck:
  image: debian:12
  variables:
    LAB: connect-four
    MIN_SCORE: "80"
  before_script:
    # Keep only the languages that your lab accepts.
    - apt-get update -qq
    - apt-get install -y -qq --no-install-recommends ca-certificates curl python3 default-jdk-headless gcc g++
  script:
    - tools=$(mktemp -d)
    - curl --fail --silent --show-error --location --output "$tools/fourcheck.tar.gz" "$FOURCHECK_TARBALL"
    - tar -xzf "$tools/fourcheck.tar.gz" -C "$tools" --strip-components=1
    - '"$tools/bin/fourcheck" check . --lab "$LAB" --min-score "$MIN_SCORE" --junit fourcheck.xml'
  artifacts:
    when: always
    reports:
      junit: fourcheck.xml
