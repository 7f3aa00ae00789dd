# Builds suites once for all platforms, and runs them under Wine and QEMU. See emulation.py.
set(INFOBIND_WINDOWS_JAVA "" CACHE FILEPATH "A java.exe for Wine, for the long suites")
set(INFOBIND_ARM_ROOT "" CACHE PATH "The folder that fetch_arm.sh fills, for the long suites")
if(is_sanitized OR NOT (INFOBIND_CC_linux-arm64 AND INFOBIND_CC_windows-x86_64))
  add_test(NAME platforms.All COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: no cross compilers for this build")
  set_tests_properties(platforms.All PROPERTIES SKIP_REGULAR_EXPRESSION "^Skipped")
  return()
endif()

function(add_emulation_test name)
  add_test(NAME platforms.${name} COMMAND /usr/bin/python3 -B ${ARGN}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set(environment "INFOBIND_BUILD_DIR=${PROJECT_BINARY_DIR}" "INFOBIND_JUNIT=${junit_path}"
    "INFOBIND_WINDOWS_JAVA=${INFOBIND_WINDOWS_JAVA}" "INFOBIND_ARM_ROOT=${INFOBIND_ARM_ROOT}"
    "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/workflows")
  set_tests_properties(platforms.${name} PROPERTIES ENVIRONMENT "${environment}" LABELS long
    SKIP_RETURN_CODE 77 SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
endfunction()

foreach(suite annotated awkward backends callbacks classes constants containers conversions family
    functions javacpp lifetimes linkage plain_c platforms reported rules safety structs virtuals
    written zlib)
  add_emulation_test(${suite}.Build suites.py ${suite} build)
  set_tests_properties(platforms.${suite}.Build PROPERTIES FIXTURES_SETUP platforms_${suite})
  foreach(platform linux-arm64 windows-x86_64)
    add_emulation_test(${suite}.${platform} suites.py ${suite} ${platform})
    set_tests_properties(platforms.${suite}.${platform} PROPERTIES FIXTURES_REQUIRED platforms_${suite})
  endforeach()
endforeach()

# These run on this machine alone.
add_emulation_test(platforms.linux-x86_64 suites.py platforms linux-x86_64)
set_tests_properties(platforms.platforms.linux-x86_64 PROPERTIES FIXTURES_REQUIRED platforms_platforms)
add_emulation_test(Building -m unittest test_platforms.Building)
set_tests_properties(platforms.platforms.Build platforms.platforms.linux-x86_64 platforms.Building
  PROPERTIES LABELS "")

foreach(class OnWindows OnArm Nd4jOnArm)
  add_emulation_test(${class} -m unittest test_platforms.${class})
endforeach()
