add_compile_options(${infobind_optimisation})

add_library(infomap STATIC
  diagnostics.cpp files.cpp for_each.cpp info_map.cpp info_reader.cpp
  java_syntax.cpp json_node.cpp json_object.cpp kept_name.cpp macro_markers.cpp pattern_set.cpp
  preset.cpp rule_key.cpp text.cpp validation.cpp)
infobind_build_fast(infomap)
target_include_directories(infomap PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_options(infomap PRIVATE ${infobind_warnings})
target_link_libraries(infomap PUBLIC fmt::fmt PkgConfig::RE2 PRIVATE nlohmann_json::nlohmann_json)
infobind_embed_files(infomap infomap_file
  "defaults.json=${CMAKE_CURRENT_SOURCE_DIR}/defaults.json"
  "javacpp.json=${CMAKE_CURRENT_SOURCE_DIR}/javacpp.json"
  "windows.json=${CMAKE_CURRENT_SOURCE_DIR}/windows.json")
