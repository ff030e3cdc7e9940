# The library, its headers under include/starmaze, and a package for find_package(starmaze).
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(core ${PROJECT_SOURCE_DIR}/core)
set(staged ${PROJECT_BINARY_DIR}/package)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/starmaze)

# The copies include each other by their full names, so that a game's own "map/map.hpp" is never taken for ours.
install(CODE "set(core [[${core}]])\nset(staged [[${staged}/starmaze]])")
install(CODE [[
  file(REMOVE_RECURSE "${staged}")
  file(GLOB_RECURSE headers RELATIVE "${core}" "${core}/*.hpp")
  foreach(header IN LISTS headers)
    file(READ "${core}/${header}" text)
    string(REPLACE "#include \"" "#include \"starmaze/" text "${text}")
    file(WRITE "${staged}/${header}" "${text}")
  endforeach()
]])
install(DIRECTORY ${staged}/starmaze TYPE INCLUDE)

# The second folder serves the include paths without the prefix.
set_target_properties(starmaze_core PROPERTIES EXPORT_NAME core)
install(TARGETS starmaze_core EXPORT starmaze
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} ${CMAKE_INSTALL_INCLUDEDIR}/starmaze)
install(EXPORT starmaze NAMESPACE starmaze:: FILE starmaze-config.cmake DESTINATION ${package})

file(READ ${PROJECT_SOURCE_DIR}/package.json manifest)
string(JSON version GET "${manifest}" version)
write_basic_package_version_file(${staged}/starmaze-config-version.cmake VERSION ${version} COMPATIBILITY SameMajorVersion)
install(FILES ${staged}/starmaze-config-version.cmake DESTINATION ${package})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/starmaze)
