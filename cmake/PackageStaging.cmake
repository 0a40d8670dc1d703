# CPack runs this between installing into a temporary folder and packing it.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})

if(NOT EXISTS ${prefix}/share/fourcheck/web/version)
  message(WARNING "This package will not be able to write a site for students. For a release, run tools/build-web first.")
endif()

if(CPACK_GENERATOR STREQUAL "DEB")
  # Debian wants a compressed man page, and the licences in a file called copyright.
  execute_process(COMMAND gzip -9n ${prefix}/share/man/man1/fourcheck.1 COMMAND_ERROR_IS_FATAL ANY)
  set(doc ${prefix}/share/doc/fourcheck)
  execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${doc}/LICENSE ${doc}/NOTICES.txt
    OUTPUT_FILE ${doc}/copyright COMMAND_ERROR_IS_FATAL ANY)
else()
  # The bundle's launcher takes the binary's place.
  file(RENAME ${prefix}/bin/fourcheck ${prefix}/bin/unbundled)
  execute_process(COMMAND ${prefix}/bin/unbundled package bundle -o ${prefix}
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  file(REMOVE ${prefix}/bin/unbundled)
endif()
