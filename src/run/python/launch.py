"""fourcheck's way into Python. The commands are in specs/languages.yaml."""
import gc
import os
import sys

if os.environ.get("FOURCHECK_TASK") == "draft":
    from fourcheck_host import drafts
    drafts.main(*sys.argv[2:])
elif sys.argv[1] == "run":
    from fourcheck_host import run
    run.main(*sys.argv[2:])
else:
    sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
    sys.dont_write_bytecode = True
    gc.disable()  # These end soon.
    if sys.argv[1] == "find-packages":
        from fourcheck_host import packages
        packages.report(sys.argv[2:])
    else:
        from fourcheck_host import prepare
        if sys.argv[1] == "compile-helpers":
            prepare.compile_helpers(sys.argv[2])
        else:
            prepare.compile_submission(sys.argv[2], sys.argv[3:])
