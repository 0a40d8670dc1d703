# `cpack` in the build folder writes a .deb that uses the system's libraries and a tarball that brings its own.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The fourcheck authors")
set(CPACK_PACKAGE_VENDOR "The fourcheck authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "grader and replay toolkit for Connect-Four and Find Four labs")
set(CPACK_PACKAGE_DESCRIPTION "Plays games against students' Python, Java, C and C++ programs in a sandbox,
scores them, and shows each mistake as a short game.")
set(CPACK_PACKAGE_FILE_NAME fourcheck-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/PackageStaging.cmake)
set(CPACK_SOURCE_GENERATOR "")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Each language is needed only by those who use it, and bubblewrap only on kernels without Landlock.
set(CPACK_DEBIAN_PACKAGE_DEPENDS python3)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "default-jdk-headless | java-sdk-headless, gcc, g++, bubblewrap")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, libclang1")

include(CPack)
