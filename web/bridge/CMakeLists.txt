set(sources boards.cpp dominoes.cpp edit.cpp hint.cpp moment.cpp pieces.cpp trace.cpp)
if(NOT EMSCRIPTEN)
  # Compiled natively only so that the compiler and linter see it without Emscripten.
  add_library(setpiece-bridge OBJECT ${sources})
  target_link_libraries(setpiece-bridge PRIVATE setpiece)
  share_precompiled_headers(setpiece-bridge)
  return()
endif()

add_executable(setpiece-bridge ${sources})
target_link_libraries(setpiece-bridge PRIVATE setpiece)
set_target_properties(setpiece-bridge PROPERTIES OUTPUT_NAME setpiece SUFFIX .mjs)
target_link_options(setpiece-bridge PRIVATE --no-entry -sENVIRONMENT=worker -sEXPORT_ES6
  -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8)

# The site has a budget of bytes, so code that only handles text is built as small as it can be.
set_unit_properties(setpiece text COMPILE_OPTIONS -Oz SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/support/message.cpp
  TARGET_DIRECTORY setpiece PROPERTIES COMPILE_OPTIONS -Oz)
# The page links none of it.
set_unit_properties(setpiece checkers COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
