# What keeps a build short: few units, precompiled standard headers, and light optimisation for
# code that nobody waits for.

# Compiles each folder of a target as one unit, so that headers are parsed and templates are
# instantiated once for all its files. The unit of src/cover/model is named src_cover_model.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} unit)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()

# After compile_by_folder, moves these folders, with their subfolders, into one unit. Where
# two calls name a file, the later one holds.
function(compile_together unit)
  foreach(folder ${ARGN})
    file(GLOB_RECURSE sources ${folder}/*.cpp)
    if(sources)
      set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
    else()
      message(WARNING "The unit ${unit} lists ${folder}, which holds no source")
    endif()
  endforeach()
endfunction()

# Sets properties on the file that CMake writes for a unit. A source with a flag of its own would
# leave its unit instead.
function(set_unit_properties target unit)
  get_target_property(folder ${target} BINARY_DIR)
  set_source_files_properties(${folder}/CMakeFiles/${target}.dir/Unity/unity_${unit}_cxx.cxx
    TARGET_DIRECTORY ${target} PROPERTIES ${ARGN})
endfunction()

# A flag that lowers a release build's optimisation, and leaves any other build as it was asked for.
# Files with it must do without the precompiled header, from which GCC would take its level too.
string(REGEX MATCH "-O[23]" high_level "${CMAKE_CXX_FLAGS_RELEASE}")
set(optimise_lightly $<$<AND:$<CONFIG:Release>,$<BOOL:${high_level}>>:-O1>)

# A precompiled header serves only files with the flags that it was compiled with, so these are
# the library's and those of each target that shares its header.
# `omp simd` only marks loops for the vectoriser. It brings in no OpenMP runtime.
# Fused multiply-adds round differently, so proofs and samples would differ between processors.
set(library_flags ${CMAKE_CXX_COMPILE_OPTIONS_PIC} -fopenmp-simd -ffp-contract=off
  $<IF:$<CXX_COMPILER_ID:GNU>,-fno-semantic-interposition,-Wno-pass-failed>)

function(share_precompiled_headers target)
  target_compile_options(${target} PRIVATE ${library_flags})
  target_precompile_headers(${target} REUSE_FROM setpiece)
endfunction()
