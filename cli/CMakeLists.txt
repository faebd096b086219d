find_package(Threads REQUIRED)

# The parser runs once, and compiles slowly at full optimisation.
file(GLOB sources CONFIGURE_DEPENDS arguments/*.cpp)
add_library(setpiece-arguments OBJECT ${sources})
target_link_libraries(setpiece-arguments PUBLIC setpiece-commands)
use_headers(setpiece-arguments CLI11)
target_compile_options(setpiece-arguments PRIVATE ${optimise_lightly})
compile_by_folder(setpiece-arguments)

if(WIN32)
  set(system system/windows)
else()
  set(system system/posix)
endif()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS batch/*.cpp commands/*.cpp stress/*.cpp ${system}/*.cpp)
file(GLOB portable_system CONFIGURE_DEPENDS system/*.cpp)
list(APPEND sources ${portable_system})
list(FILTER sources EXCLUDE REGEX "/(hand_over|huge_pages|utf8_paths|wildcards).cpp$")
add_library(setpiece-commands STATIC ${sources})
target_link_libraries(setpiece-commands PUBLIC setpiece Threads::Threads)
target_include_directories(setpiece-commands PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
compile_by_folder(setpiece-commands)
compile_together(commands batch commands system)
# Its time goes on the programs that it runs.
set_unit_properties(setpiece-commands cli_stress
  COMPILE_OPTIONS "${optimise_lightly}" SKIP_PRECOMPILE_HEADERS ON)
string(COMPARE EQUAL ${CMAKE_SYSTEM_NAME} Linux is_linux)
option(SETPIECE_LINUX "Use what Linux has beyond POSIX" ${is_linux})
mark_as_advanced(SETPIECE_LINUX)
target_compile_definitions(setpiece-commands PUBLIC $<$<BOOL:${SETPIECE_LINUX}>:SETPIECE_LINUX>)

# For each program that lacks Cairo.
add_library(setpiece-hand-over OBJECT ${system}/hand_over.cpp)
target_link_libraries(setpiece-hand-over PUBLIC setpiece-commands)

add_library(setpiece-main OBJECT main.cpp $<$<BOOL:${SETPIECE_LINUX}>:system/posix/huge_pages.cpp>)
target_link_libraries(setpiece-main PUBLIC setpiece-commands)

foreach(part commands hand-over main)
  share_precompiled_headers(setpiece-${part})
endforeach()

add_executable(setpiece-cli)
set_target_properties(setpiece-cli PROPERTIES OUTPUT_NAME setpiece)
target_link_libraries(setpiece-cli PRIVATE setpiece-main setpiece-arguments setpiece-hand-over)

if(WIN32)
  enable_language(RC)
  target_compile_definitions(setpiece-commands PRIVATE WIN32_LEAN_AND_MEAN)
  target_sources(setpiece-cli PRIVATE ${system}/setpiece.rc ${system}/utf8_paths.cpp
                 ${system}/wildcards.cpp)
  target_link_options(setpiece-cli PRIVATE -Wl,--wrap=mbrtowc)
endif()
