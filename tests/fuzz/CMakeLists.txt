# The readers are compiled again here, so that only this program carries the fuzzer's instrumentation.
file(GLOB readers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/maze/formats/*.cpp)
add_executable(starmaze_fuzz formats.cpp ${readers})
target_include_directories(starmaze_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_compile_features(starmaze_fuzz PRIVATE cxx_std_23)
target_compile_definitions(starmaze_fuzz PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(starmaze_fuzz PRIVATE -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_link_options(starmaze_fuzz PRIVATE -fsanitize=fuzzer,address,undefined)

# A short, seeded run. New inputs go to the first folder, so the seeds stay as they are.
add_custom_target(fuzz
  COMMAND ${CMAKE_COMMAND} -E rm -rf corpus
  COMMAND ${CMAKE_COMMAND} -E make_directory corpus
  COMMAND starmaze_fuzz -seed=1 -runs=200000 -max_len=512 -timeout=20 -verbosity=0 -print_final_stats=1
          corpus ${CMAKE_CURRENT_SOURCE_DIR}/seeds
  USES_TERMINAL
)
