# The library, its headers under include/starmaze, and a package for find_package(starmaze).
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(staged ${PROJECT_BINARY_DIR}/package)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/starmaze)

install(DIRECTORY ${PROJECT_BINARY_DIR}/core/include/starmaze TYPE INCLUDE)
set_target_properties(starmaze_core PROPERTIES EXPORT_NAME core)
install(TARGETS starmaze_core EXPORT starmaze INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT starmaze NAMESPACE starmaze:: FILE starmaze-config.cmake DESTINATION ${package})

file(READ ${PROJECT_SOURCE_DIR}/package.json manifest)
string(JSON version GET "${manifest}" version)
# While the version is 0.x, a new minor one may break things.
write_basic_package_version_file(${staged}/starmaze-config-version.cmake VERSION ${version} COMPATIBILITY SameMinorVersion)
install(FILES ${staged}/starmaze-config-version.cmake DESTINATION ${package})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/starmaze)
