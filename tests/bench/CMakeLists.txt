add_executable(starmaze_bench native.cpp)
target_link_libraries(starmaze_bench PRIVATE starmaze::core)
