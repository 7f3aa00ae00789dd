# The runtime's native library: for this machine, and for each platform whose cross compiler is
# installed. Sets `natives`, and the commands `bundle_natives` that copy them into `stage`.
set(folder "${CMAKE_CURRENT_LIST_DIR}")
file(GLOB common_sources CONFIGURE_DEPENDS "${folder}/*.c")
file(GLOB native_headers CONFIGURE_DEPENDS "${folder}/*.h" support/*/*.h)
foreach(system linux windows)
  list(FILTER common_sources EXCLUDE REGEX "_${system}\\.c$")
  set(${system}_sources "${folder}/loader_${system}.c" "${folder}/system_${system}.c")
endforeach()
# Otherwise the compiler turns malloc and memset back into the slower calloc.
set(native_flags ${infobind_warnings} -D_GNU_SOURCE -fno-builtin-malloc -fvisibility=hidden)
# Thread-exit hooks and callbacks point into the library, so it must never be unloaded. Before
# glibc 2.34, the last two have functions that it needs.
set(linux_links -Wl,-z,nodelete,--push-state,--no-as-needed -l:libdl.so.2 -l:libpthread.so.0
  -Wl,--pop-state)
set(windows_links -static -Wl,--no-insert-timestamp,--disable-auto-image-base)

set(natives "")
set(bundle_natives "")
macro(add_native platform file dependency)
  list(APPEND natives "${dependency}")
  list(APPEND bundle_natives COMMAND "${CMAKE_COMMAND}" "-DLIBRARY=${file}"
    "-DFOLDER=${stage}/META-INF/infobind/${platform}/org.infobind"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/BundleLibrary.cmake")
endmacro()

add_library(infobind_native MODULE ${common_sources} ${linux_sources})
set_target_properties(infobind_native PROPERTIES
  OUTPUT_NAME infobind LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(infobind_native PRIVATE ${native_flags})
target_link_libraries(infobind_native PRIVATE JNI::JNI ${linux_links})
add_native(${infobind_platform} "$<TARGET_FILE:infobind_native>" infobind_native)

foreach(row "linux-x86_64|x86_64-linux-gnu|linux|libinfobind.so"
    "linux-arm64|aarch64-linux-gnu|linux|libinfobind.so"
    "windows-x86_64|x86_64-w64-mingw32|windows|infobind.dll")
  string(REPLACE "|" ";" row "${row}")
  list(POP_FRONT row platform triple system file)
  if(platform STREQUAL infobind_platform)
    continue()
  endif()
  find_program(INFOBIND_CC_${platform} ${triple}-gcc)
  if(NOT INFOBIND_CC_${platform})
    message(NOTICE "Infobind will not build for ${platform}, since ${triple}-gcc is not installed")
    continue()
  endif()
  set(file "${CMAKE_CURRENT_BINARY_DIR}/${platform}/${file}")
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${platform}")
  # The types of Linux's jni_md.h have the right sizes on Windows too.
  add_custom_command(OUTPUT "${file}"
    COMMAND "${INFOBIND_CC_${platform}}" -std=gnu17 -O2 -shared -fPIC -s ${native_flags}
            -isystem "${JAVA_INCLUDE_PATH}" -isystem "${JAVA_INCLUDE_PATH2}"
            ${common_sources} ${${system}_sources} ${${system}_links} -o "${file}"
    DEPENDS ${common_sources} ${${system}_sources} ${native_headers}
    COMMENT "Building the runtime's library for ${platform}"
    VERBATIM)
  add_native(${platform} "${file}" "${file}")
endforeach()
