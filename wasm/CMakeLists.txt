file(GLOB glue CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE core CONFIGURE_DEPENDS ../core/*.cpp)
file(GLOB_RECURSE hot CONFIGURE_DEPENDS ../core/*.hot.cpp)
# Prepared maps are in a module of their own, and in no other.
file(GLOB prepared CONFIGURE_DEPENDS ../core/prepared/*.cpp)
list(REMOVE_ITEM core ${prepared})

include_directories(../core)
set(CMAKE_CXX_STANDARD 23)
# Each target is compiled as one unit, since most of the time goes on the standard headers.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

function(add_module name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .mjs)
  target_compile_options(${name} PRIVATE -Oz)
  target_link_libraries(${name} PRIVATE embind)
  target_link_options(${name} PRIVATE
    --no-entry
    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/assert.js
    -sMODULARIZE
    -sEXPORT_ES6
    # The caller instantiates the module, so one environment serves Node, pages and workers alike.
    -sENVIRONMENT=web
    -sINCOMING_MODULE_JS_API=instantiateWasm
    -sFILESYSTEM=0
    # An exception that reaches JavaScript leaves its frames on the C stack.
    -sEXPORTED_FUNCTIONS=_emscripten_stack_get_current,__emscripten_stack_restore
    # These four only make the output smaller.
    -sSTRICT
    -sMALLOC=emmalloc
    -sTEXTDECODER=2
    -sWASM_BIGINT
    # No eval, so that a strict Content-Security-Policy lets it run. EMBIND_AOT would shorten
    # each call a little, but in 3.1.58 it writes its invokers where --emit-tsd's types belong.
    -sDYNAMIC_EXECUTION=0
    # Wasm memory never shrinks, so grow by little more than what is asked for.
    -sALLOW_MEMORY_GROWTH
    -sINITIAL_MEMORY=2MB
    -sMEMORY_GROWTH_LINEAR_STEP=1MB
    -sMAXIMUM_MEMORY=4GB
  )
endfunction()

# For the library and the command, and the page once it needs more than its starter.
# Only the inner loops are worth their size at -O3.
set(cold ${core})
list(REMOVE_ITEM cold ${hot})
add_library(full_hot OBJECT ${hot})
add_library(full_cold OBJECT ${cold})
target_compile_options(full_hot PRIVATE -O3)
target_compile_options(full_cold PRIVATE -Os)
add_module(full ${glue} $<TARGET_OBJECTS:full_hot> $<TARGET_OBJECTS:full_cold>)
target_link_options(full PRIVATE "SHELL:--emit-tsd full.d.ts")

# For `starmaze/prepared`, all compiled for speed.
add_module(prepared prepared/exports.cpp ${prepared})
target_compile_options(prepared PRIVATE -O3)
# -lexports.js keeps the names of its exports, such as `memory`.
target_link_options(prepared PRIVATE -O3 -lexports.js "SHELL:--emit-tsd prepared.d.ts")

# Compiled for size, without the bindings that no figure calls, and without the inlining that the source asks for.
function(add_small_module name)
  add_module(${name} ${ARGN})
  target_compile_definitions(${name} PRIVATE STARMAZE_SMALL always_inline=nodebug flatten=nodebug EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  target_compile_options(${name} PRIVATE -fno-rtti -Wno-ignored-attributes)
  target_link_options(${name} PRIVATE -Oz -fno-rtti)
endfunction()
list(FILTER glue EXCLUDE REGEX "/(games|tables)\\.cpp$")
list(FILTER core EXCLUDE REGEX "/core/games/")

# What the page starts with: the algorithms that are the plain loop over neighbours.
set(starter ${glue} ${core})
list(FILTER starter EXCLUDE REGEX "/(replan)\\.cpp$")
add_small_module(starter ${starter})
target_compile_definitions(starter PRIVATE STARMAZE_STARTER)

# For starmaze.js, which is one file. Plain A* and Dijkstra keep their speed, since every result is judged by them.
add_library(plain_loop OBJECT ../core/search/neighbours.hot.cpp ../core/search/open_list.hot.cpp)
target_compile_definitions(plain_loop PRIVATE STARMAZE_SMALL)
target_compile_options(plain_loop PRIVATE -O3 -fno-rtti)
list(FILTER core EXCLUDE REGEX "/(neighbours|open_list)\\.hot\\.cpp$")
add_small_module(compact ${glue} ${core} $<TARGET_OBJECTS:plain_loop>)
