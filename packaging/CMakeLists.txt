add_executable(setpiece-describe describe.cpp)
target_link_libraries(setpiece-describe PRIVATE setpiece-arguments setpiece-hand-over)
share_precompiled_headers(setpiece-describe)

set(here ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT setpiece.1.gz setpiece.bash setpiece.fish
  COMMAND setpiece-describe man setpiece.1
  COMMAND gzip -9nf setpiece.1
  COMMAND setpiece-describe bash setpiece.bash
  COMMAND setpiece-describe fish setpiece.fish
  DEPENDS setpiece-describe)
add_custom_target(setpiece-manual ALL DEPENDS setpiece.1.gz)

install(FILES ${here}/setpiece.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/setpiece.bash RENAME setpiece
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${here}/setpiece.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The setpiece authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A command-line tool and a C++ library that solve, count, grade and generate them.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-nanum")
include(CPack)
