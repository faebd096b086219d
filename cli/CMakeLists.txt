find_package(CLI11 2.1 REQUIRED)
find_package(TBB 2021 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(setpiece-cli ${sources})
set_target_properties(setpiece-cli PROPERTIES OUTPUT_NAME setpiece)
target_link_libraries(setpiece-cli PRIVATE setpiece CLI11::CLI11 TBB::tbb)
# These run once, and compile slowly at full optimisation.
set_source_files_properties(arguments.cpp grammar.cpp flags.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
