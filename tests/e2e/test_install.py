"""Each way of installing, used from outside the checkout by an ordinary user."""
import json
import re
import subprocess
import tempfile
from pathlib import Path

import pytest

from conftest import BUILD, FOURCHECK, HAS_WEB_PART, ROOT, fourcheck
from packaged import (MISSES_COLUMNS, RIGHT, as_ordinary_user, libraries_of, run, succeed, unsanitized,
                      without_libraries)

SHIPPED = ["bash-completion/completions/fourcheck", "doc/fourcheck/LICENSE", "doc/fourcheck/NOTICES.txt",
           "doc/fourcheck/docs/install.md", "fourcheck/schemas/spec.schema.json"]


@pytest.fixture
def home():
    """pytest's own folders are closed to other users."""
    with tempfile.TemporaryDirectory(prefix="a home ") as folder:
        yield Path(folder)


def assert_grades(program, home):
    user = as_ordinary_user(home)
    version = re.search(r"project\(fourcheck VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
    assert succeed(program, "--version", **user) == f"fourcheck {version}\n"
    for source, verdict in [(RIGHT, "pass"), (MISSES_COLUMNS, "wrong-answer")]:
        (home / "connect_four.py").write_text(source)
        done = run(program, "check", "connect_four.py", "--lab", "connect-four", "--quick", "--json", "-", **user)
        assert json.loads(done.stdout)["verdict"] == verdict, done.stderr
    site = run(program, "package", "web", "--lab", "connect-four", "--out", "site", **user)
    assert (home / "site/core.wasm").exists() == HAS_WEB_PART, site.stderr


def assert_complete(prefix):
    assert [name for name in SHIPPED if not (prefix / "share" / name).is_file()] == []
    assert "FOURCHECK(1)" in succeed("man", "-M", prefix / "share/man", "fourcheck")


def cpack(generator, folder, pattern):
    succeed("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", folder)
    return next(folder.glob(pattern))


@unsanitized
def test_cmake_install(home):
    succeed("cmake", "--install", BUILD, "--prefix", home / ".local")
    assert_complete(home / ".local")
    assert_grades(home / ".local/bin/fourcheck", home)


@unsanitized
def test_the_deb_names_the_package_of_every_library_that_it_links(home, tmp_path):
    deb = cpack("DEB", tmp_path, "fourcheck_*.deb")
    depends = {entry.split()[0] for entry in succeed("dpkg-deb", "--field", deb, "Depends").split(",")}
    linked = re.findall(r"NEEDED\s+(lib\S+)", succeed("objdump", "-p", FOURCHECK))
    names = ["*/" + library.resolve().name for library in libraries_of(FOURCHECK) if library.name in linked]
    owners = [line.split(":")[0] for line in succeed("dpkg-query", "--search", *names).splitlines()
              if "-linux-gnu/lib" in line]
    assert len(owners) >= len(linked) > 0 and depends == {"python3", *owners}

    succeed("dpkg-deb", "--extract", deb, home / "root")
    assert "INRIA" in (home / "root/usr/share/doc/fourcheck/copyright").read_text()
    assert_complete(home / "root/usr")
    assert_grades(home / "root/usr/bin/fourcheck", home)


@unsanitized
def test_the_tarball_needs_no_root_and_no_libraries(home, tmp_path):
    tarball = cpack("TGZ", tmp_path, "fourcheck-*.tar.gz")
    with tarball.open("rb") as stream:
        succeed("tar", "-xz", stdin=stream, **as_ordinary_user(home))
    prefix = next(home.glob("fourcheck-*"))
    (home / "link").symlink_to(prefix / "bin/fourcheck")
    assert_complete(prefix)
    assert_grades(home / "link", home)
    assert "find-four" in succeed(*without_libraries(), home / "link", "labs")


def help_of_every_command(words=()):
    text = fourcheck(*words, "--help").stdout
    listing = re.split(r"(?i)\nsubcommands:\n", text)[1:]
    commands = re.findall(r"(?m)^  ([a-z0-9]+) ", listing[0].split("\n\n")[0]) if listing else []
    flags = {flag for names in re.findall(r"(?m)^ {2,10}((?:-[\w-]+,? *)+)", text)
             for flag in re.findall(r"--[\w-]+", names)}
    yield words, commands, flags
    for command in commands:
        yield from help_of_every_command((*words, command))


def complete(*words, cwd=None):
    script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _fourcheck; printf "%s\\n" "${COMPREPLY[@]}"'
    return set(succeed("bash", "-c", script, BUILD / "manual/fourcheck.bash", "fourcheck", *words, cwd=cwd)
               .splitlines()) - {""}


def test_the_man_page_and_completion_cover_every_command_and_flag():
    done = subprocess.run(["man", "--warnings", "-l", BUILD / "manual/fourcheck.1"], capture_output=True, text=True,
                          env={"PATH": "/usr/bin:/bin", "MANWIDTH": "200", "LC_ALL": "C"})
    assert done.stderr == ""
    sections = re.split(r"(?m)^   fourcheck ", done.stdout)[1:]
    helps = list(help_of_every_command())
    assert ("labs", "verify") in [words for words, _, _ in helps] and len(sections) == len(helps) - 1
    for words, commands, flags in helps:
        assert complete(*words, "--") == flags and complete(*words, "") >= set(commands)
    for (words, _, flags), section in zip(helps[1:], sections):
        assert section.startswith(" ".join(words))
        assert [flag for flag in flags - {"--help"} if flag not in section] == []


def test_completion_knows_values(write, tmp_path):
    write("find my lab.yaml", "")
    write("folder/file", "")
    assert complete("check", "--lab", "find", cwd=tmp_path) == {"find-four", "find-four-2022", "find my lab.yaml"}
    assert complete("check", "--lab", "=", "find-four-", cwd=tmp_path) == {"find-four-2022"}
    assert complete("check", "--strict", "f", cwd=tmp_path) == {"find my lab.yaml", "folder"}
    assert complete("check", "--seed", "", cwd=tmp_path) == set()
    assert complete("package", "bundle", "-o", "", cwd=tmp_path) == {"folder"}
    assert complete("package", "gradescope", "--hidden", "after_p") == {"after_published"}


def test_the_scripts_pass_shellcheck():
    succeed("shellcheck", BUILD / "manual/fourcheck.bash", ROOT / "packaging/action.sh")
