"""Classroom 50 runs this in a student's checkout. It has fourcheck grade that, and always leaves result.json."""
from __future__ import annotations

import datetime
import hashlib
import io
import json
import os
import secrets
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
import urllib.error
import urllib.parse
import urllib.request
import zipfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
# fourcheck is too large for an assignment's bundle, so it is published as a bundle of its own.
PROGRAM_BUNDLE = "@PROGRAM_BUNDLE@"
PROGRAM_ZIP = "@PROGRAM_ZIP@"
PROGRAM_SHA256 = "@PROGRAM_SHA256@"
RESULT = Path("result.json")
RELEASE_BODY = Path("release-body.md")
PAUSES_BETWEEN_DOWNLOADS = (1, 4)


def download(url: str) -> bytes:
    def attempt() -> bytes:
        with urllib.request.urlopen(url, timeout=20) as response:
            return bytes(response.read())

    for pause in PAUSES_BETWEEN_DOWNLOADS:
        try:
            return attempt()
        except OSError as error:
            if isinstance(error, urllib.error.HTTPError) and error.code < 500:
                raise
            time.sleep(pause)
    return attempt()


def published_program() -> bytes:
    # A protected classroom has its secret in the path.
    folders = [os.environ["CLASSROOM"], os.environ.get("SECRET", "").strip(), "autograders"]
    path = "/".join(urllib.parse.quote(folder, safe="") for folder in folders if folder)
    bundle = download(f"{os.environ['PAGES_BASE_URL'].rstrip('/')}/{path}/{PROGRAM_BUNDLE}.tar.gz")
    with tarfile.open(fileobj=io.BytesIO(bundle)) as archive:
        member = archive.extractfile(f"{PROGRAM_BUNDLE}/{PROGRAM_ZIP}")
        return member.read() if member else b""


def install_program(folder: Path) -> Path:
    # It lies beside this folder when staff try the autograder from the classroom's own repository.
    beside = HERE.parent / PROGRAM_BUNDLE / PROGRAM_ZIP
    try:
        program = beside.read_bytes() if beside.exists() else published_program()
    except (OSError, KeyError, tarfile.TarError) as error:
        raise RuntimeError(f"cannot get autograders/{PROGRAM_BUNDLE} from the classroom's site ({error!r}); "
                           "commit that folder, and wait until it is published") from error
    if hashlib.sha256(program).hexdigest() != PROGRAM_SHA256:
        raise RuntimeError(f"autograders/{PROGRAM_BUNDLE}/{PROGRAM_ZIP} is not the one that was packaged")
    with zipfile.ZipFile(io.BytesIO(program)) as archive:
        for name in archive.namelist():
            os.chmod(archive.extract(name, folder), 0o755)
    return folder / "bin/fourcheck"


def grade() -> str:
    with tempfile.TemporaryDirectory() as folder:
        results = Path(folder, "results")
        subprocess.run(["bash", HERE / "grade.sh", Path.cwd(), results, install_program(Path(folder))],
                       stderr=subprocess.STDOUT, check=True)
        return results.read_text(encoding="utf-8")


def outcome_of_grading() -> dict[str, Any]:
    # The log quotes the student's text, which must not act as a workflow command.
    token = secrets.token_hex(16)
    print(f"::stop-commands::{token}", flush=True)
    try:
        return dict(json.loads(grade()))
    except Exception as error:  # Whatever went wrong, the student is owed a result that says so.
        print(f"fourcheck: not graded: {error}")
        return dict(json.loads((HERE / "not-graded").read_text(encoding="utf-8")))
    finally:
        print(f"\n::{token}::", flush=True)


def identity() -> dict[str, str]:
    given = os.environ
    return {
        "schema": "classroom50/result/v1",
        "classroom": given["CLASSROOM"],
        "assignment": given["ASSIGNMENT"],
        "submission": given["SUBMISSION_TAG"],
        "commit": given["COMMIT_URL"],
        "release": given["RELEASE_URL"],
        "review": given.get("REVIEW_URL") or given["COMMIT_URL"],
        # The runner replaces these three with what it knows.
        "assignment_type": given.get("ASSIGNMENT_TYPE") or "individual",
        "owner": given.get("OWNER") or given.get("USERNAME") or "unknown",
        "datetime": datetime.datetime.now(datetime.timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ"),
    }


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def main() -> None:
    try:
        whose = identity()
    except KeyError as name:
        sys.exit(f"autograder.py needs the variable {name}, which Classroom 50's runner sets")
    # The checkout may have its own files by these names, or links that lead anywhere.
    remove(RESULT)
    remove(RELEASE_BODY)
    outcome = outcome_of_grading()
    RELEASE_BODY.write_text(outcome.pop("release-body"), encoding="utf-8")
    outputs = "".join(f"{name}={outcome.pop(name)}\n" for name in ("status", "summary"))
    RESULT.write_text(json.dumps({**whose, **outcome}, indent=1) + "\n", encoding="utf-8")
    if os.environ.get("GITHUB_OUTPUT"):
        with open(os.environ["GITHUB_OUTPUT"], "a", encoding="utf-8") as file:
            file.write(outputs)


if __name__ == "__main__":
    main()
