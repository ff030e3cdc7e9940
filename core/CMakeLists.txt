file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

add_library(starmaze_core STATIC ${sources})
add_library(starmaze::core ALIAS starmaze_core)
target_compile_features(starmaze_core PUBLIC cxx_std_23)

# Users get the headers under starmaze/ alone. These copies include each other by their full names, so that a
# game's own "grid/map.hpp" is never taken for ours.
set(prefixed ${CMAKE_CURRENT_BINARY_DIR}/include)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.hpp)
file(GLOB_RECURSE gone RELATIVE ${prefixed}/starmaze ${prefixed}/starmaze/*.hpp)
list(REMOVE_ITEM gone ${headers})
foreach(header IN LISTS gone)
  file(REMOVE ${prefixed}/starmaze/${header})
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REPLACE "#include \"" "#include \"starmaze/" text "${text}")
  file(CONFIGURE OUTPUT ${prefixed}/starmaze/${header} CONTENT "@text@" @ONLY)
endforeach()
target_include_directories(starmaze_core PRIVATE . INTERFACE $<BUILD_INTERFACE:${prefixed}>)
