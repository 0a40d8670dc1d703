cmake_minimum_required(VERSION 3.22)
project(fourcheck VERSION 1.8.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # A library compiles without waiting for those that it uses.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

option(FOURCHECK_TESTS "Build the tests when their libraries are found" ON)
option(FOURCHECK_UNITY "Compile each folder as one unit: a faster first build, and slower small ones" ON)
option(FOURCHECK_WERROR "Treat compiler warnings as errors" OFF)
option(FOURCHECK_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(FOURCHECK_FUZZ "Build for libFuzzer; needs clang" OFF)

add_compile_options(-Wall -Wextra)
if(FOURCHECK_WERROR)
  add_compile_options(-Werror)
endif()
if(FOURCHECK_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  set(CMAKE_CXX_FLAGS_RELEASE "-g1")
endif()
if(FOURCHECK_FUZZ)
  add_compile_options(-O1 -fsanitize=fuzzer-no-link)
endif()

if(EMSCRIPTEN)
  include(cmake/WebDependencies.cmake)
else()
  include(cmake/Dependencies.cmake)
endif()
include(cmake/Embed.cmake)
include(cmake/Unity.cmake)
include(cmake/Layers.cmake)

fourcheck_folder(reference LAYER 0 PURE PATH reference)
fourcheck_folder(util LAYER 0 PURE NATIVE with_icu.cpp with_utf8proc.cpp
  LIBRARIES fmt::fmt PkgConfig::UTF8PROC ICU::uc ICU::i18n nlohmann_json::nlohmann_json)

fourcheck_folder(os LAYER 1 USES util LIBRARIES Threads::Threads OpenSSL::Crypto)

fourcheck_folder(lab LAYER 2 PURE USES reference util NATIVE yaml_syntax.cpp LIBRARIES ${YAML_CPP})

fourcheck_folder(model LAYER 3 PURE USES lab)

fourcheck_folder(disk LAYER 3 USES lab os)

fourcheck_folder(suite LAYER 4 PURE USES model)

fourcheck_folder(solver LAYER 4 PURE USES reference util)

fourcheck_folder(hosting LAYER 4 PURE USES model)

fourcheck_folder(sandbox LAYER 4 USES model os LIBRARIES PkgConfig::SECCOMP)

fourcheck_folder(judge LAYER 5 PURE USES suite)

fourcheck_folder(viewer LAYER 5 PURE USES model)

fourcheck_folder(intake LAYER 5 PURE USES model)

fourcheck_folder(grading LAYER 6 PURE USES judge intake)

fourcheck_folder(report LAYER 6 PURE USES judge viewer intake NATIVE junit.cpp LIBRARIES pugixml::pugixml)

fourcheck_folder(run LAYER 6 USES sandbox hosting intake)

fourcheck_folder(lms LAYER 6 USES intake os LIBRARIES PkgConfig::ARCHIVE PkgConfig::PCRE2 csv::csv date::date)

fourcheck_folder(similarity LAYER 6 PURE USES intake)

fourcheck_folder(repair LAYER 7 PURE USES grading)
fourcheck_folder(learn LAYER 7 PURE USES grading)

fourcheck_folder(web LAYER 8 PURE USES hosting repair report)
fourcheck_folder(course LAYER 8 USES disk repair report run lms similarity)
fourcheck_folder(replay LAYER 8 USES disk grading report run lms solver)

fourcheck_folder(wasm LAYER 9 PURE USES web)
fourcheck_folder(package LAYER 9 USES disk run lms web)
fourcheck_folder(review LAYER 9 USES course LIBRARIES PkgConfig::HTTPLIB)

fourcheck_folder(cli LAYER 10 USES review package replay learn LIBRARIES CLI11::CLI11)

if(FOURCHECK_SANITIZE)
  # With the sanitizers, optimising takes very long, so only the folders that every game goes through get it.
  foreach(folder reference util suite solver judge)
    target_compile_options(fourcheck_${folder} PRIVATE -O1)
  endforeach()
endif()

set_source_files_properties(src/util/version.cpp PROPERTIES COMPILE_DEFINITIONS FOURCHECK_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  include(cmake/WebCore.cmake)
  return()
endif()
# Only the linters read it here.
set_target_properties(fourcheck_wasm PROPERTIES EXCLUDE_FROM_ALL ON)

# Whatever under src/ is not C++ of ours is a resource: helpers, templates, styles and scripts.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} specs/* cases/* schemas/* src/*)
list(FILTER resources EXCLUDE REGEX "\\.(cpp|hpp|pyc)$")
list(APPEND resources LICENSE packaging/NOTICES.txt)
fourcheck_embed(${PROJECT_BINARY_DIR}/embedded_files.cpp FILES ${resources} EXTERNAL ${ASM_JAR})
target_sources(fourcheck_util PRIVATE ${PROJECT_BINARY_DIR}/embedded_files.cpp)

add_executable(fourcheck src/main.cpp)
add_executable(connect_four reference/programs/connect_four.cpp)
add_executable(find_four reference/programs/find_four.cpp)
add_executable(solver_benchmark EXCLUDE_FROM_ALL tools/solver_benchmark.cpp)
foreach(program fourcheck connect_four find_four solver_benchmark)
  target_link_libraries(${program} PRIVATE fourcheck_cli)
endforeach()

add_library(fuzz_targets STATIC EXCLUDE_FROM_ALL tools/fuzz/targets.cpp)
target_include_directories(fuzz_targets PUBLIC tools)
target_link_libraries(fuzz_targets PUBLIC fourcheck_cli)
add_executable(fuzz EXCLUDE_FROM_ALL tools/fuzz/main.cpp)
target_link_libraries(fuzz PRIVATE fuzz_targets -fsanitize=fuzzer)

include(cmake/Install.cmake)

if(FOURCHECK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
