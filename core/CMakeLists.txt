file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

add_library(starmaze_core STATIC ${sources})
add_library(starmaze::core ALIAS starmaze_core)
target_include_directories(starmaze_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_features(starmaze_core PUBLIC cxx_std_23)
