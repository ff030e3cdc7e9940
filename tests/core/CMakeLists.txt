find_package(Catch2 3 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(starmaze_tests ${sources})
target_link_libraries(starmaze_tests PRIVATE starmaze::core Catch2::Catch2WithMain)
target_compile_definitions(starmaze_tests PRIVATE STARMAZE_ROOT="${PROJECT_SOURCE_DIR}")
# They look into its workings, by the names that its own sources use.
target_include_directories(starmaze_tests PRIVATE ${PROJECT_SOURCE_DIR}/core)

add_test(NAME core COMMAND starmaze_tests)
