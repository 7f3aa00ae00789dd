# Most of the generator's build goes to reading the standard library and instantiating its
# templates. So the files of a folder compile as one unit, over headers that are read once.
if(INFOBIND_UNITY_BUILD)
  file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
  add_library(infobind_common_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/common_headers.cpp")
  target_compile_options(infobind_common_headers PRIVATE ${infobind_optimisation})
  target_link_libraries(infobind_common_headers PRIVATE fmt::fmt PkgConfig::RE2)
  target_precompile_headers(infobind_common_headers PRIVATE
    <algorithm> <array> <deque> <filesystem> <functional> <map> <memory> <optional> <set> <span>
    <string> <unordered_map> <unordered_set> <variant> <vector> <fmt/core.h> <re2/re2.h>)
endif()

function(infobind_build_fast target)
  if(NOT INFOBIND_UNITY_BUILD)
    return()
  endif()
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_precompile_headers(${target} REUSE_FROM infobind_common_headers)
endfunction()
