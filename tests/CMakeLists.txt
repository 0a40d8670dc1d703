find_package(GTest)
find_path(RAPIDCHECK_INCLUDE_DIR rapidcheck.h)
find_library(RAPIDCHECK_LIBRARY rapidcheck)
if(NOT GTest_FOUND OR NOT RAPIDCHECK_LIBRARY)
  message(STATUS "GoogleTest or RapidCheck is missing, so the tests are left out; tools/test installs both")
  return()
endif()

# Not part of the default build: someone who only wants the program should not wait for the tests.
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests EXCLUDE_FROM_ALL ${unit_sources})
fourcheck_compile_by_folder(unit_tests ${unit_sources})
target_include_directories(unit_tests SYSTEM PRIVATE ${RAPIDCHECK_INCLUDE_DIR})
target_link_libraries(unit_tests PRIVATE fuzz_targets GTest::gtest_main ${RAPIDCHECK_LIBRARY})
target_compile_options(unit_tests PRIVATE -O0)  # Optimising test bodies only slows the build.
target_link_options(unit_tests PRIVATE LINKER:--wrap=_Znwm)  # spec_test.cpp counts allocations.
add_custom_target(all_with_tests)
add_dependencies(all_with_tests fourcheck connect_four find_four fourcheck_manual unit_tests)
add_test(NAME unit COMMAND unit_tests --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(unit PROPERTIES ENVIRONMENT "RC_PARAMS=seed=4" FAIL_REGULAR_EXPRESSION "  SKIPPED ")

# Debian's pytest belongs to the system's interpreter, whatever `python3` on PATH may be.
find_program(TEST_PYTHON python3 HINTS /usr/bin)
add_test(NAME end_to_end COMMAND ${TEST_PYTHON} -B -m pytest -q -rfEs --durations=20 -n auto -p no:cacheprovider tests/e2e
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(end_to_end PROPERTIES ENVIRONMENT "FOURCHECK_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 3000)

if(FOURCHECK_SANITIZE)
  # Fewer random inputs, no slow sweeps and a smaller quarantine keep this second pass short.
  string(JOIN : sweeps FiledPrograms.* Dialects.HideNoLogic Dialects.LeaveTheCheckingOfInputRight
    Dialects.AreFoundWithoutBoardsToo Dialects.EachIsOneFindingAndOneCharge)
  set_tests_properties(unit PROPERTIES ENVIRONMENT "RC_PARAMS=seed=4 max_success=10;GTEST_FILTER=-${sweeps}")
  set_property(TEST unit end_to_end APPEND PROPERTY ENVIRONMENT "ASAN_OPTIONS=quarantine_size_mb=16")
endif()
set_property(TEST unit APPEND PROPERTY ENVIRONMENT "FOURCHECK_CACHE=${PROJECT_BINARY_DIR}/test-cache")
