# fourcheck_embed(OUTPUT FILES ... EXTERNAL ...) writes a C++ file that holds the given files.
# FILES keep their path from the project's root; EXTERNAL files are named external/<file name>.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(fourcheck_embed output)
    cmake_parse_arguments(embed "" "" "FILES;EXTERNAL" ${ARGN})
    list(JOIN embed_FILES "," files)
    list(JOIN embed_EXTERNAL "," external)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFILES=${files} -DEXTERNAL=${external}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${embed_FILES} ${embed_EXTERNAL} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
      COMMENT "Embedding specs, cases and helpers"
      VERBATIM)
  endfunction()
  return()
endif()

function(append_entry name path)
  file(READ ${path} hex HEX)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  file(APPEND ${OUTPUT} "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endfunction()

file(WRITE ${OUTPUT} "#include \"util/embedded.hpp\"\n"
  "std::span<const fourcheck::EmbeddedFile> fourcheck::all_embedded_files() {\n"
  "  static const EmbeddedFile files[] = {\n")
string(REPLACE "," ";" FILES "${FILES}")
string(REPLACE "," ";" EXTERNAL "${EXTERNAL}")
foreach(path IN LISTS FILES)
  append_entry(${path} ${path})
endforeach()
foreach(path IN LISTS EXTERNAL)
  get_filename_component(name ${path} NAME)
  append_entry(external/${name} ${path})
endforeach()
file(APPEND ${OUTPUT} "  };\n  return files;\n}\n")
