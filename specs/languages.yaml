# How each language is found, compiled and run. Commands are argument lists, never shell strings.
#
#   tool             looked up on PATH, unless the environment variable in `override` names another
#   package          what to install on Debian or Ubuntu when the tool is missing
#   compile_helpers  builds fourcheck's own helpers, once per toolchain
#   newer_standard   flags for a second try at a program that does not compile
#   trial            a program that prints ok, for `fourcheck doctor`
#   extra_memory_mb  what the runtime needs beyond the lab's memory limit
#
# A placeholder that is a whole argument may stand for several arguments.

python:
  title: Python
  extensions: [.py]
  tool: python3
  override: FOURCHECK_PYTHON
  package: python3
  trial: print("ok")
  extra_memory_mb: 0
  environment: [PYTHONUTF8=1, PYTHONDONTWRITEBYTECODE=1, OPENBLAS_NUM_THREADS=1]
  compile_helpers: ["{tool}", -I, launch.py, compile-helpers, "{out}"]
  compile: ["{tool}", -I, -S, "{helpers}/launch.pyc", prepare, "{out}", "{sources}"]
  run: ["{tool}", -s, -S, "{helpers}/launch.pyc", run, "{build}", "{source}", "{main}", "{entry}"]

java:
  title: Java
  extensions: [.java]
  tool: javac
  override: FOURCHECK_JAVAC
  package: default-jdk-headless
  trial: 'class Trial { public static void main(String[] a) { System.out.print("ok"); } }'
  extra_memory_mb: 256
  # Inline string joining spares each new class loader a slow first call.
  compile_helpers: ["{tool}", -J-XX:-UsePerfData, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-Xmx256m,
                    -XDstringConcat=inline, -proc:none, -cp, asm.jar, -d, "{out}", "{sources}"]
  compile: ["{tool}", -J-XX:-UsePerfData, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-Xmx256m,
            -XDstringConcat=inline, -proc:none, -implicit:none, -nowarn, -Xmaxerrs, "10",
            -encoding, "{encoding}", -d, "{out}", "{sources}"]
  run: ["{java}", -XX:-UsePerfData, -XX:+UseSerialGC, -XX:TieredStopAtLevel=1, -XX:-UseContainerSupport,
        -XX:-OmitStackTraceInFastThrow, -XX:+DisableAttachMechanism, -Xlog:disable, -Xss8m, -Xms16m,
        "-Xmx{memory_mb}m", -Dfile.encoding=UTF-8, -Dstdin.encoding=UTF-8, -Dstdout.encoding=UTF-8,
        -Djava.io.tmpdir=., "{archive}", -cp, "{class_path}",
        fourcheck.Launcher, "{build}", "{main}", "{entry}"]

c:
  title: C
  extensions: [.c]
  tool: gcc
  override: FOURCHECK_CC
  package: gcc
  trial: "#include <stdio.h>\nint main(void) { puts(\"ok\"); }"
  extra_memory_mb: 64
  environment: [CCACHE_DISABLE=1]
  # g++ takes each .c file for C++ unless it is told again. rewind.c must be the first, and margin.c the last.
  compile_helpers: &compile_runtime ["{tool}", -O2, -r, -nostdlib, -x, c, rewind.c, -x, c, runtime.c, -x, c, server.c,
                                     -x, c, pauses.c, -x, c, surroundings.c, -x, c, margin.c, -o, "{out}/runtime.o"]
  # No optimisation, which would drop reads that are out of bounds but unused. No PIE, with which older
  # AddressSanitizers fail to start at random. A null pointer that a library function does use still crashes.
  compile: ["{tool}", -std=gnu17, -g1, "-fsanitize=address,undefined", -fno-sanitize-recover=all,
            -fno-sanitize=nonnull-attribute, -fno-pie, -no-pie,
            &link_runtime "-Wl,-z,now,--wrap=read,--wrap=write,--wrap=writev,\
              --wrap=sleep,--wrap=usleep,--wrap=nanosleep,--wrap=clock_nanosleep,--wrap=thrd_sleep,\
              --wrap=clock_gettime,--wrap=gettimeofday,--wrap=time,--wrap=timespec_get,\
              --wrap=pthread_create,--wrap=pthread_join,--wrap=pthread_cond_timedwait,--wrap=pthread_cond_clockwait,\
              --wrap=system,--wrap=ioctl,--wrap=getlogin,--wrap=getlogin_r,--wrap=getpwuid,--wrap=getpwuid_r,\
              --wrap=getpwnam,--wrap=__libc_start_main,--wrap=__cxa_atexit",
            "{flags}", "{helpers}/runtime.o", "{sources}", -lm, -pthread, -o, "{out}/program"]
  newer_standard: [-std=gnu2x, -include, "{helpers}/c23.h"]
  run: ["{build}/program"]

cpp:
  title: C++
  extensions: [.cpp, .cc, .cxx, .c++]
  tool: g++
  override: FOURCHECK_CXX
  package: g++
  trial: "#include <iostream>\nint main() { std::cout << \"ok\"; }"
  extra_memory_mb: 64
  environment: [CCACHE_DISABLE=1]
  compile_helpers: *compile_runtime
  compile: ["{tool}", -std=gnu++20, -g1, -w, "-fsanitize=address,undefined", -fno-sanitize-recover=all,
            -D_GLIBCXX_ASSERTIONS, -include, "{helpers}/subscript.h",
            -fno-sanitize=nonnull-attribute, -fno-pie, -no-pie, *link_runtime,
            "{flags}", "{helpers}/runtime.o", "{sources}", -pthread, -o, "{out}/program"]
  newer_standard: [-std=gnu++2b]
  run: ["{build}/program"]
