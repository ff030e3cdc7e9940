file(GLOB glue CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE core CONFIGURE_DEPENDS ../core/*.cpp)
file(GLOB_RECURSE hot CONFIGURE_DEPENDS ../core/*.hot.cpp)
# Prepared maps are in a module of their own, and in no other.
file(GLOB_RECURSE prepared CONFIGURE_DEPENDS ../core/prepared/*.cpp)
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

# Only the inner loops are worth their size at -O3.
set(cold ${core})
list(REMOVE_ITEM cold ${hot})
add_library(core_hot OBJECT ${hot})
add_library(core_cold OBJECT ${cold})
target_compile_options(core_hot PRIVATE -O3)
target_compile_options(core_cold PRIVATE -Os)
add_module(core ${glue} $<TARGET_OBJECTS:core_hot> $<TARGET_OBJECTS:core_cold>)
target_link_options(core PRIVATE "SHELL:--emit-tsd core.d.ts")

# For `starmaze/prepared`, all compiled for speed.
add_module(prepared prepared/exports.cpp ${prepared})
target_compile_options(prepared PRIVATE -O3)
# -lexports.js keeps the names of its exports, such as `memory`.
target_link_options(prepared PRIVATE -O3 -lexports.js "SHELL:--emit-tsd prepared.d.ts")
