# Binds a header with the program just built, and calls the result from JUnit.

set(junit_jars "")
foreach(name junit-jupiter-api junit-jupiter-engine junit-platform-commons junit-platform-console
    junit-platform-engine junit-platform-launcher junit-platform-reporting opentest4j
    opentest4j-reporting-events opentest4j-reporting-schema apiguardian-api picocli)
  find_file(INFOBIND_JAR_${name} ${name}.jar PATHS /usr/share/java REQUIRED)
  list(APPEND junit_jars "${INFOBIND_JAR_${name}}")
endforeach()
list(JOIN junit_jars ":" junit_path)

set(INFOBIND_SECOND_JAVA "" CACHE FILEPATH "The java of JDK 25 or later")
set(quick_on_ffm BackendsTest CallbackLoadTest CallbacksTest FunctionsTest LinkageTest RulesTest
  VirtualsTest VirtualThreadTest)
file(GLOB java_support CONFIGURE_DEPENDS support/*.java)
set(fixture_folder "${CMAKE_CURRENT_BINARY_DIR}/fixtures")
set(fixture_libraries "")

macro(add_fixture_library name kind source)
  add_library(fixture_${name} ${kind} ${source})
  target_compile_options(fixture_${name} PRIVATE -Wall -Wextra -Werror)
  target_link_libraries(fixture_${name} PRIVATE Threads::Threads)
  set_target_properties(fixture_${name} PROPERTIES OUTPUT_NAME ${name} POSITION_INDEPENDENT_CODE ON
    LIBRARY_OUTPUT_DIRECTORY "${fixture_folder}" ARCHIVE_OUTPUT_DIRECTORY "${fixture_folder}")
  list(APPEND fixture_libraries fixture_${name})
endmacro()

# Runs a class on both JDKs, with the binding on the class path and on the module path. The first
# of the four is a quick test, unless the class is named *LongTest. JDK 25 has its default settings
# on the class path and only JNI on the module path, and runs the class a third time on FFM.
function(add_junit_tests class classes binding)
  set(options -Xcheck:jni "-Dbinding.folder=${binding}"
    "-Dorg.infobind.cachedir=${CMAKE_CURRENT_BINARY_DIR}/cache")
  set(launcher org.junit.platform.console.ConsoleLauncher
    --select-class ${class} --fail-if-no-tests --disable-banner --disable-ansi-colors)
  set(class_path -cp "${classes}:${binding}/*:${junit_path}")
  set(module_path -p "${binding}" --add-modules ALL-MODULE-PATH -cp "${classes}:${junit_path}")
  set(java25 "${INFOBIND_SECOND_JAVA}" --sun-misc-unsafe-memory-access=deny)
  if(NOT INFOBIND_SECOND_JAVA)
    set(java25 "${CMAKE_COMMAND}" -E echo "Skipped: no JDK 25 for")
  endif()
  set(granted org.infobind)
  if(class STREQUAL ClassLoaderTest)
    # Its loaders define further runtimes, which are no modules.
    string(APPEND granted ,ALL-UNNAMED)
  endif()
  add_test(NAME java.${class} COMMAND "${test_java}" ${options} ${class_path} ${launcher})
  add_test(NAME module.${class} COMMAND "${test_java}" ${options} ${module_path} ${launcher})
  add_test(NAME java25.${class}
    COMMAND ${java25} --enable-native-access=ALL-UNNAMED ${options} ${class_path} ${launcher})
  add_test(NAME module25.${class}
    COMMAND ${java25} --enable-native-access=${granted} -Dorg.infobind.backend=jni ${options}
            ${module_path} ${launcher})
  add_test(NAME ffm.${class}
    COMMAND ${java25} --enable-native-access=${granted} -Dorg.infobind.backend=ffm ${options}
            ${module_path} ${launcher})
  set(long_tests module.${class} java25.${class} module25.${class})
  # -Xcheck:jni only prints what it finds. "==WARNING" is the sanitizer's note of a failed malloc.
  set(jni_warning "(^|[^=])WARNING")
  # CTest has one verdict for a class, so a class must run whole or not at all. Tests that make an
  # assumption go in a class of their own.
  set(some_not_run "[1-9][0-9]* (tests|containers) (aborted|skipped) ")
  set(none_run
    " 0 containers failed .*[1-9][0-9]* tests found .* 0 tests successful .* 0 tests failed ")
  set_tests_properties(java.${class} ffm.${class} ${long_tests} PROPERTIES
    FAIL_REGULAR_EXPRESSION "${jni_warning};${some_not_run}"
    SKIP_REGULAR_EXPRESSION "^Skipped;${none_run}")
  if(class MATCHES "LongTest$")
    list(APPEND long_tests java.${class})
  endif()
  if(NOT class IN_LIST quick_on_ffm)
    list(APPEND long_tests ffm.${class})
  endif()
  set_tests_properties(${long_tests} PROPERTIES LABELS long)
endfunction()

# add_java_suite(NAME BIND arguments... SUITES files... [SOURCES files...] [DEPENDS targets...])
# BINDINGS, a target of infobind_add_bindings(), may take the place of BIND.
function(add_java_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "BINDINGS" "BIND;SUITES;SOURCES;DEPENDS")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  if(arg_BINDINGS)
    get_property(bound TARGET ${arg_BINDINGS} PROPERTY JAR_FILE)
    cmake_path(GET bound PARENT_PATH binding)
    file(MAKE_DIRECTORY "${folder}")
  else()
    set(binding "${folder}/binding")
    set(bound "${binding}/report.json")
    add_custom_command(OUTPUT "${bound}"
      COMMAND infobind build ${arg_BIND} -o "${binding}" --depfile "${folder}/binding.d"
      DEPENDS infobind ${arg_DEPENDS}
      DEPFILE "${folder}/binding.d"
      COMMENT "Binding ${name}"
      VERBATIM)
  endif()
  # javac prefers the generated sources to their classes, so they too must pass its checks.
  add_custom_command(OUTPUT "${folder}/compiled"
    COMMAND "${Java_JAVAC_EXECUTABLE}" -J-XX:TieredStopAtLevel=1 ${infobind_javac_flags}
            -cp "${binding}/*:${junit_path}" -sourcepath "${binding}/java" -Xprefer:source
            -implicit:none -proc:none -d "${folder}/classes"
            ${arg_SUITES} ${arg_SOURCES} ${java_support}
    COMMAND "${CMAKE_COMMAND}" -E touch "${folder}/compiled"
    DEPENDS "${bound}" ${arg_BINDINGS} ${arg_SUITES} ${arg_SOURCES} ${java_support}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Compiling the Java tests of ${name}"
    VERBATIM)
  add_custom_target(java_suite_${name} ALL DEPENDS "${folder}/compiled")

  foreach(suite IN LISTS arg_SUITES)
    cmake_path(GET suite STEM class)
    add_junit_tests(${class} "${folder}/classes" "${binding}")
  endforeach()
endfunction()
