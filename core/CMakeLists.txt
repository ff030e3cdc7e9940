file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

add_library(starmaze_core STATIC ${sources})
add_library(starmaze::core ALIAS starmaze_core)
target_compile_features(starmaze_core PUBLIC cxx_std_23)

# A header that forwards to each of ours, so that <starmaze/...> works here as it does once installed.
set(prefixed ${CMAKE_CURRENT_BINARY_DIR}/include)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.hpp)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT ${prefixed}/starmaze/${header} CONTENT "#include \"@CMAKE_CURRENT_SOURCE_DIR@/@header@\"\n" @ONLY)
endforeach()
target_include_directories(starmaze_core
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
  INTERFACE $<BUILD_INTERFACE:${prefixed}>)
