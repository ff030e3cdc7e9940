file(GLOB glue CONFIGURE_DEPENDS *.cpp)
add_executable(starmaze_wasm ${glue})
target_link_libraries(starmaze_wasm PRIVATE starmaze::core embind)
set_target_properties(starmaze_wasm PROPERTIES OUTPUT_NAME emitted SUFFIX .mjs)

# Only the inner loops, in the files named *.hot.cpp, are worth their size at -O3.
file(GLOB_RECURSE hot CONFIGURE_DEPENDS ../core/*.hot.cpp)
set_source_files_properties(${hot} TARGET_DIRECTORY starmaze_core PROPERTIES COMPILE_OPTIONS -O3)
target_compile_options(starmaze_core PRIVATE -Os)
target_compile_options(starmaze_wasm PRIVATE -Oz)

target_link_options(starmaze_wasm PRIVATE
  --no-entry
  "SHELL:--emit-tsd emitted.d.ts"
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
