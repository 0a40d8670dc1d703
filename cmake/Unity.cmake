# Most of the time that a file takes to compile or lint goes on library headers, so a folder's files share one
# reading of them. Names in anonymous namespaces must therefore differ within a folder.
function(fourcheck_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${FOURCHECK_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()
