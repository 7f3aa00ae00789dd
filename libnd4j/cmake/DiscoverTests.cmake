include_guard()
include(GoogleTest)

# gtest_discover_tests() with no time limit, which a busy machine would trip. CMake takes a limit of
# 0 for its default of 5 seconds, and a negative one for none.
function(discover_tests target)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT -1 ${ARGN})
endfunction()
