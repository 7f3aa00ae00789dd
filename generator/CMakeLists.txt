add_compile_options(${infobind_optimisation})

file(GLOB llvm_roots /usr/lib/llvm-* /usr/lib64/llvm*)
list(SORT llvm_roots COMPARE NATURAL ORDER DESCENDING)
find_path(INFOBIND_CLANG_INCLUDE_DIR clang-c/Index.h HINTS ${llvm_roots} PATH_SUFFIXES include REQUIRED)
find_library(INFOBIND_CLANG_LIBRARY clang HINTS "${INFOBIND_CLANG_INCLUDE_DIR}/../lib" REQUIRED)
file(STRINGS "${INFOBIND_CLANG_INCLUDE_DIR}/clang-c/Index.h" is_recent REGEX "clang_visitCXXMethods")
if(NOT is_recent)
  message(FATAL_ERROR "The libclang in ${INFOBIND_CLANG_INCLUDE_DIR} is too old; install libclang 22")
endif()
# libclang loads the same library anyway.
find_path(INFOBIND_LLVM_INCLUDE_DIR llvm/Object/Archive.h HINTS "${INFOBIND_CLANG_INCLUDE_DIR}" REQUIRED)
find_library(INFOBIND_LLVM_LIBRARY LLVM HINTS "${INFOBIND_LLVM_INCLUDE_DIR}/../lib" REQUIRED)
find_path(INFOBIND_MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
find_path(INFOBIND_UTF8_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

# Each stage is a library that links only the stages before it.
function(infobind_add_stage name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(infobind_${name} STATIC ${sources})
  infobind_build_fast(infobind_${name})
  target_compile_options(infobind_${name} PRIVATE ${infobind_warnings})
  target_link_libraries(infobind_${name} PUBLIC ${ARGN})
endfunction()

infobind_add_stage(model infomap)

infobind_add_stage(parse infobind_model)
target_include_directories(infobind_parse SYSTEM PRIVATE "${INFOBIND_CLANG_INCLUDE_DIR}")
target_link_libraries(infobind_parse PRIVATE "${INFOBIND_CLANG_LIBRARY}")

infobind_add_stage(plan infobind_model)

infobind_add_stage(report infobind_model)
target_link_libraries(infobind_report PRIVATE nlohmann_json::nlohmann_json)

infobind_add_stage(bind infobind_plan infobind_report)

infobind_add_stage(emit infobind_plan)
target_include_directories(infobind_emit SYSTEM PRIVATE
  "${INFOBIND_MUSTACHE_INCLUDE_DIR}" "${INFOBIND_UTF8_INCLUDE_DIR}")
target_link_libraries(infobind_emit PRIVATE PkgConfig::XXHASH)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/templates/*.mustache" "${PROJECT_SOURCE_DIR}/runtime/support/*")
list(APPEND embedded "${infobind_runtime_jar}" "${infobind_runtime_pom}"
  "${PROJECT_SOURCE_DIR}/infomap/preset.schema.json")
list(TRANSFORM embedded REPLACE "^.*/([^/]+)$" "\\1=\\0")
infobind_embed_files(infobind_emit embedded_file ${embedded})
add_dependencies(infobind_emit infobind_runtime)

infobind_add_stage(dump infobind_emit)

infobind_add_stage(toolchain infobind_emit)
target_link_libraries(infobind_toolchain PRIVATE nlohmann_json::nlohmann_json Threads::Threads
  "${INFOBIND_LLVM_LIBRARY}")
target_include_directories(infobind_toolchain SYSTEM PRIVATE "${INFOBIND_LLVM_INCLUDE_DIR}")
file(GLOB clang_versions "${INFOBIND_CLANG_INCLUDE_DIR}/../lib/clang/*/include")
list(POP_BACK clang_versions clang_headers)
target_compile_definitions(infobind_toolchain PRIVATE INFOBIND_CLANG_HEADERS="${clang_headers}")
set_source_files_properties(toolchain/object_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
infobind_embed_files(infobind_toolchain unifier_file "unifier.jar=${infobind_unifier_jar}")
add_dependencies(infobind_toolchain infobind_unifier)
target_compile_definitions(infobind_toolchain PUBLIC
  INFOBIND_PLATFORM="${infobind_platform}" INFOBIND_VERSION="${PROJECT_VERSION}")

infobind_add_stage(import infobind_toolchain nlohmann_json::nlohmann_json)
infobind_embed_files(infobind_import import_file "importer.jar=${infobind_importer_jar}")
add_dependencies(infobind_import infobind_importer)

infobind_add_stage(driver infobind_parse infobind_bind infobind_import)
target_link_libraries(infobind_driver PRIVATE nlohmann_json::nlohmann_json cereal::cereal)

infobind_add_stage(cli infobind_driver infobind_dump)

add_executable(infobind cli/main.cpp)
target_compile_options(infobind PRIVATE ${infobind_warnings})
target_link_libraries(infobind PRIVATE infobind_cli CLI11::CLI11)
# An installed program must still find a libclang that lies outside the system's folders.
set_target_properties(infobind PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin" INSTALL_RPATH_USE_LINK_PATH ON)
add_executable(Infobind::infobind ALIAS infobind)
