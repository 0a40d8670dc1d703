# fourcheck_folder(NAME LAYER n [PURE] USES folders... LIBRARIES targets...) makes a library of one folder.
#
# Its include root holds a link to that folder and nothing else, so a file sees only the headers of what its
# folder USES. Those must lie in lower layers. A PURE folder is one that a browser can run: it may use only others
# that are.
function(fourcheck_folder name)
  cmake_parse_arguments(folder "PURE" "LAYER;PATH" "USES;LIBRARIES" ${ARGN})
  if(NOT folder_PATH)
    set(folder_PATH src/${name})
  endif()
  set(library fourcheck_${name})
  set(root ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${root})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder_PATH} ${root}/${name} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder_PATH}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/${name}/programs/[^/]*$")
  add_library(${library} STATIC ${sources})
  set_target_properties(${library} PROPERTIES FOURCHECK_LAYER ${folder_LAYER} FOURCHECK_PURE ${folder_PURE})
  target_include_directories(${library} PUBLIC ${root})
  target_link_libraries(${library} PUBLIC ${folder_LIBRARIES})
  fourcheck_compile_by_folder(${library} ${sources})

  foreach(used IN LISTS folder_USES)
    get_target_property(layer fourcheck_${used} FOURCHECK_LAYER)
    get_target_property(is_pure fourcheck_${used} FOURCHECK_PURE)
    if(NOT layer LESS folder_LAYER)
      message(FATAL_ERROR "${name}/ is in layer ${folder_LAYER}, so it cannot use ${used}/ in layer ${layer}")
    elseif(folder_PURE AND NOT is_pure)
      message(FATAL_ERROR "${name}/ is pure, so it cannot use ${used}/")
    endif()
    target_link_libraries(${library} PUBLIC fourcheck_${used})
  endforeach()
endfunction()
