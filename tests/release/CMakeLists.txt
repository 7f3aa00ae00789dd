# The release guard, which docs/releases.md describes. It reads the bindings of the other suites.
function(add_release_tests module)
  foreach(class IN LISTS ARGN)
    add_test(NAME release.${class} COMMAND /usr/bin/python3 -B -m unittest ${module}.${class}
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(release.${class} PROPERTIES
      ENVIRONMENT "INFOBIND_BUILD_DIR=${PROJECT_BINARY_DIR}" FAIL_REGULAR_EXPRESSION "Ran 0 tests")
  endforeach()
endfunction()

add_release_tests(test_losses_are_noticed JavaLosses OtherLosses)
add_release_tests(test_nothing_is_gone Interfaces Java Presets)
if(TARGET nd4jcpu)
  add_release_tests(test_nothing_is_gone Nd4jCpu)
endif()
if(TARGET nd4jcuda)
  add_release_tests(test_nothing_is_gone Nd4jCuda)
endif()

# The tests compile these themselves. They are compiled here as well, so that they are linted.
file(GLOB_RECURSE sample_libraries CONFIGURE_DEPENDS *.c)
add_library(release_samples_check OBJECT ${sample_libraries})
target_compile_options(release_samples_check PRIVATE ${infobind_warnings})
