# setpiece-print is the whole command line, linked with Cairo and Pango. Loading those takes longer
# than most runs do, so setpiece leaves them out, and hands over when it is asked for PNG or PDF.
find_package(PkgConfig)
if(PkgConfig_FOUND)
  pkg_check_modules(PANGOCAIRO IMPORTED_TARGET pangocairo)
endif()
if(NOT PANGOCAIRO_FOUND)
  message(NOTICE "Pango and Cairo were not found, so setpiece will write no PNG or PDF")
  return()
endif()

add_executable(setpiece-print render.cpp)
target_link_libraries(setpiece-print PRIVATE setpiece-main setpiece-arguments PkgConfig::PANGOCAIRO)
