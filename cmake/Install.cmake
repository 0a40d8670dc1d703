include(GNUInstallDirs)

add_executable(write_manual packaging/manual.cpp)
target_link_libraries(write_manual PRIVATE fourcheck_cli)
target_compile_options(write_manual PRIVATE -O0)  # It runs for a moment, and CLI11 is slow to optimise.
set(manual ${PROJECT_BINARY_DIR}/manual)
add_custom_command(OUTPUT ${manual}/fourcheck.1 ${manual}/fourcheck.bash
  COMMAND write_manual ${PROJECT_SOURCE_DIR}/packaging ${manual}
  DEPENDS write_manual packaging/fourcheck.1.in packaging/fourcheck.bash.in
  COMMENT "Writing the man page and the bash completion"
  VERBATIM)
add_custom_target(fourcheck_manual ALL DEPENDS ${manual}/fourcheck.1 ${manual}/fourcheck.bash)

# Libraries from outside the system, such as conda's, must still be found after installing.
set_target_properties(fourcheck PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS fourcheck)
install(FILES ${manual}/fourcheck.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/fourcheck.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
  RENAME fourcheck)
install(DIRECTORY schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/fourcheck)
# tools/build-web makes this.
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/fourcheck/web DESTINATION ${CMAKE_INSTALL_DATADIR}/fourcheck OPTIONAL)
install(FILES LICENSE packaging/NOTICES.txt TYPE DOC)
install(FILES README.md TYPE DOC OPTIONAL)
install(DIRECTORY docs examples TYPE DOC)

include(cmake/Package.cmake)
