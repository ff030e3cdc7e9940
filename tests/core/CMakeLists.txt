find_package(Catch2 3 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(starmaze_tests ${sources})
target_link_libraries(starmaze_tests PRIVATE starmaze::core Catch2::Catch2WithMain)
target_compile_definitions(starmaze_tests PRIVATE STARMAZE_ROOT="${PROJECT_SOURCE_DIR}")
# It has to compile with its own includes alone.
set_source_files_properties(released.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_test(NAME core COMMAND starmaze_tests)
