# The Java half of `infobind import`. It is built into the program.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS java/*.java standins/*.java)
add_custom_command(OUTPUT "${infobind_importer_jar}"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf classes
  COMMAND "${Java_JAVAC_EXECUTABLE}" ${infobind_javac_flags} -d classes ${sources}
  COMMAND "${Java_JAR_EXECUTABLE}" --create --file "${infobind_importer_jar}"
          --date 2000-01-01T00:00:00Z -C classes .
  DEPENDS ${sources}
  COMMENT "Building the preset importer"
  VERBATIM)
add_custom_target(infobind_importer DEPENDS "${infobind_importer_jar}")
