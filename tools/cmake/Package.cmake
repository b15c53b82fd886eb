# The installed package, and the .deb and tarball made from it.

include(CMakePackageConfigHelpers)

get_property(libraries GLOBAL PROPERTY PREFOLD_LIBRARIES)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Prefold)
install(TARGETS ${libraries} prefold prefold-opt PrefoldPlugin EXPORT PrefoldTargets
  LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(EXPORT PrefoldTargets NAMESPACE Prefold:: DESTINATION ${config_dir})
configure_package_config_file(tools/cmake/PrefoldConfig.cmake.in PrefoldConfig.cmake
  INSTALL_DESTINATION ${config_dir})
write_basic_package_version_file(PrefoldConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/PrefoldConfig.cmake
  ${PROJECT_BINARY_DIR}/PrefoldConfigVersion.cmake tools/cmake/RequireMLIR.cmake
  tools/cmake/RequirePCRE2.cmake DESTINATION ${config_dir})

# These headers are the whole public interface.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/prefold)
list(TRANSFORM PREFOLD_GENERATED_HEADERS PREPEND ${PREFOLD_GENERATED_DIR}/prefold/interfaces/)
install(FILES interfaces/Dialect.h interfaces/Globals.h interfaces/Interfaces.h interfaces/Interfaces.td
  interfaces/Layer.h interfaces/Layout.h interfaces/OpProperties.h interfaces/Options.h
  interfaces/Report.h interfaces/Target.h ${PREFOLD_GENERATED_HEADERS}
  DESTINATION ${headers}/interfaces)
install(FILES consteval/Explain.h consteval/Hooks.h consteval/Prefold.h consteval/Safetensors.h
  consteval/WeightStore.h DESTINATION ${headers}/consteval)
install(FILES consteval/files/Checkpoint.h DESTINATION ${headers}/consteval/files)
install(FILES tools/Main.h tools/Verify.h DESTINATION ${headers}/tools)
install(FILES CHANGELOG.md LICENSE README.md DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/prefold)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/prefold)

set(CPACK_PACKAGE_NAME prefold)
set(CPACK_PACKAGE_CONTACT "The Prefold project")
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(LLVM_LIBRARY_DIR MATCHES "^/usr/lib/llvm-22/")
  # This folder holds only a link to libLLVM, and dpkg-shlibdeps does not always name its package.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libllvm22)
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libmlir-22-dev, llvm-22-dev, mlir-22-tools, libhwy-dev, libpcre2-dev")
include(CPack)
