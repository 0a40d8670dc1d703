# The pure core needs only headers here, and takes the system's. Links keep the rest of /usr/include out of sight.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header fmt/format.h nlohmann/json.hpp kainjow/mustache.hpp dtl/dtl.hpp)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_HEADERS ${header} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_HEADERS}/${library} ${headers}/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
add_compile_definitions(FMT_HEADER_ONLY)
add_compile_options(-fwasm-exceptions)
# dtl has a mistake in a function that nobody calls, and a newer clang looks at it unless it is told to wait.
add_compile_options(-fdelayed-template-parsing -Wno-delayed-template-parsing-in-cxx20)
