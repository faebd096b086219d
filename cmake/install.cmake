include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/setpiece)
install(TARGETS setpiece EXPORT setpiece)
install(DIRECTORY include/setpiece TYPE INCLUDE)
install(EXPORT setpiece NAMESPACE setpiece:: FILE setpiece-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(setpiece-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/setpiece-config-version.cmake DESTINATION ${package_dir})
install(FILES LICENSE RENAME copyright TYPE DOC)

if(SETPIECE_CLI)
  install(TARGETS setpiece-cli)
endif()
