# Installs the program, its CMake package and the manual, and lets CPack pack them.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Under share/, since the program runs on the build machine whatever a project builds for.
set(package_folder "${CMAKE_INSTALL_DATADIR}/cmake/Infobind")
set(jar_folder "${CMAKE_INSTALL_DATADIR}/infobind")
set(generated "${PROJECT_BINARY_DIR}/package")
configure_package_config_file(cmake/InfobindConfig.cmake.in "${generated}/InfobindConfig.cmake"
  INSTALL_DESTINATION "${package_folder}" PATH_VARS jar_folder)
write_basic_package_version_file("${generated}/InfobindConfigVersion.cmake"
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(TARGETS infobind EXPORT InfobindTargets)
install(EXPORT InfobindTargets NAMESPACE Infobind:: DESTINATION "${package_folder}")
install(FILES "${generated}/InfobindConfig.cmake" "${generated}/InfobindConfigVersion.cmake"
  cmake/InfobindAddBindings.cmake cmake/RecordCommand.sh DESTINATION "${package_folder}")
install(FILES "${infobind_runtime_jar}" infomap/preset.schema.json DESTINATION "${jar_folder}")
install(DIRECTORY "${infobind_repository}" DESTINATION "${jar_folder}" OPTIONAL)
install(FILES LICENSE README.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/infobind")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/infobind")

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME infobind)
set(CPACK_PACKAGE_FILE_NAME "infobind-${PROJECT_VERSION}-${infobind_platform}")
set(CPACK_PACKAGE_CONTACT "The Infobind maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Java bindings from C and C++ headers")
set(CPACK_PACKAGE_DESCRIPTION "Infobind reads C and C++ headers and writes jars with native code inside.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# libclang's own headers, such as stddef.h, are in a package that the library does not bring.
file(REAL_PATH "${INFOBIND_CLANG_LIBRARY}" libclang)
string(REGEX MATCH "libclang[-.so]*([0-9]+)" libclang "${libclang}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "binutils, g++ | c++-compiler, libclang-common-${CMAKE_MATCH_1}-dev, \
openjdk-17-jdk-headless | java17-sdk-headless")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS pkg-config)
include(CPack)
