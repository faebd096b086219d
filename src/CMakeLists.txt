file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(setpiece STATIC ${sources})
add_library(setpiece::setpiece ALIAS setpiece)
target_compile_features(setpiece PUBLIC cxx_std_20)
target_include_directories(setpiece
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(setpiece PROPERTIES POSITION_INDEPENDENT_CODE ON)
# `omp simd` only marks loops for the vectoriser. It brings in no OpenMP runtime.
target_compile_options(setpiece PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-fopenmp-simd;-fno-semantic-interposition>")

# A folder compiles as one unit, in a third of the time. The judge problems reuse their local names,
# and message.cpp alone must see all of fmt.
set_target_properties(setpiece PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
list(FILTER sources EXCLUDE REGEX "/contest/problems/|/message.cpp$")
foreach(source ${sources})
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_source_files_properties(board/version.cpp PROPERTIES
  COMPILE_DEFINITIONS SETPIECE_VERSION="${PROJECT_VERSION}")

# Every dependency is headers alone, and none shows in the public ones, so users link nothing more.
foreach(header boost/multiprecision/cpp_int.hpp fmt/core.h nlohmann/json.hpp tsl/robin_map.h
               utf8/checked.h)
  string(REGEX REPLACE "/.*" "" library ${header})
  find_path(SETPIECE_${library}_INCLUDE ${header} PATH_SUFFIXES utf8cpp REQUIRED)
  target_include_directories(setpiece SYSTEM PRIVATE ${SETPIECE_${library}_INCLUDE})
endforeach()
