add_executable(starmaze_bench native.cpp)
target_link_libraries(starmaze_bench PRIVATE starmaze::core)
target_include_directories(starmaze_bench PRIVATE ${PROJECT_SOURCE_DIR}/core)
