# infobind_embed_files(TARGET FUNCTION NAME=PATH...)
#
# Adds to TARGET a definition of `std::string_view infobind::FUNCTION(std::string_view name)`,
# which returns the contents that PATH had at build time.
function(infobind_embed_files target function)
  set(blobs "")
  set(entries "")
  set(paths "")
  set(index 0)
  foreach(pair IN LISTS ARGN)
    string(REGEX MATCH "^([^=]+)=(.+)$" unused "${pair}")
    set(symbol "${function}_${index}")
    string(APPEND blobs
      "__asm__(R\"(.pushsection .rodata\n${symbol}: .incbin \"${CMAKE_MATCH_2}\"\n"
      "${symbol}_end:\n.popsection)\");\n"
      "extern \"C\" const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND entries "  if (name == \"${CMAKE_MATCH_1}\") return {${symbol}, ${symbol}_end};\n")
    list(APPEND paths "${CMAKE_MATCH_2}")
    math(EXPR index "${index} + 1")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cpp.in" "${source}" @ONLY)
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${paths}")
  target_sources(${target} PRIVATE "${source}")
endfunction()

# Adds a target that compiles a Java program of the generator's own, as a jar to embed.
function(infobind_add_tool_jar target jar)
  add_custom_command(OUTPUT "${jar}"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf classes
    COMMAND "${Java_JAVAC_EXECUTABLE}" ${infobind_javac_flags} -d classes ${ARGN}
    COMMAND "${Java_JAR_EXECUTABLE}" --create --file "${jar}" --date 2000-01-01T00:00:00Z -C classes .
    DEPENDS ${ARGN}
    COMMENT "Building ${target}"
    VERBATIM)
  add_custom_target(${target} DEPENDS "${jar}")
endfunction()
