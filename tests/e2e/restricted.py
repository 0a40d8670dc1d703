"""Runs a command as if the kernel lacked some features: restricted.py FEATURE,FEATURE COMMAND..."""
import ctypes
import errno
import os
import sys

ALLOW = 0x7FFF0000
FAIL_WITH = 0x00050000
MASKED_EQUAL = 7
CLONE_NEWNS = 0x00020000
CLONE_NEWUSER = 0x10000000
PR_SET_SECCOMP = 22


class Comparison(ctypes.Structure):
    _fields_ = [("argument", ctypes.c_uint), ("operator", ctypes.c_int), ("mask", ctypes.c_uint64),
                ("value", ctypes.c_uint64)]


def namespace_rules(flag):
    has_flag = Comparison(0, MASKED_EQUAL, flag, flag)
    return [("clone", errno.EPERM, has_flag), ("unshare", errno.EPERM, has_flag), ("clone3", errno.ENOSYS, None)]


RULES = {
    "landlock": [("landlock_create_ruleset", errno.ENOSYS, None)],
    "user-namespaces": namespace_rules(CLONE_NEWUSER),
    "mount-namespaces": namespace_rules(CLONE_NEWNS),
    "seccomp": [("prctl", errno.EINVAL, Comparison(0, MASKED_EQUAL, 0xFFFFFFFF, PR_SET_SECCOMP))],
}


def main(features, *command):
    library = ctypes.CDLL("libseccomp.so.2")
    library.seccomp_init.restype = ctypes.c_void_p
    context = ctypes.c_void_p(library.seccomp_init(ALLOW))
    for feature in features.split(","):
        for call, error, when in RULES[feature]:
            number = library.seccomp_syscall_resolve_name(call.encode())
            conditions = (1, ctypes.byref(when)) if when else (0, None)
            assert library.seccomp_rule_add_array(context, FAIL_WITH | error, number, *conditions) == 0
    assert library.seccomp_load(context) == 0
    os.execv(command[0], command)


if __name__ == "__main__":
    main(*sys.argv[1:])
