# There are two install components: `library`, for engines, and `editor`.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Wadwright)
set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/wadwright)
foreach(name IN LISTS WADWRIGHT_LIBRARIES)
    set_target_properties(wadwright_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS wadwright_${name} EXPORT Wadwright COMPONENT library INCLUDES DESTINATION ${header_folder})
    install(DIRECTORY core/${name} DESTINATION ${header_folder}/core COMPONENT library FILES_MATCHING PATTERN *.h)
endforeach()
set_target_properties(wadwright_recorder PROPERTIES EXPORT_NAME recorder)
install(TARGETS wadwright_recorder EXPORT Wadwright INCLUDES DESTINATION ${header_folder})
install(FILES core/trace/wadwright_trace.h DESTINATION ${header_folder} COMPONENT library)
install(EXPORT Wadwright NAMESPACE wadwright:: FILE WadwrightTargets.cmake DESTINATION ${package_folder}
        COMPONENT library)
write_basic_package_version_file(WadwrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/WadwrightConfig.cmake ${CMAKE_CURRENT_LIST_DIR}/CompilerCheck.cmake
              ${PROJECT_BINARY_DIR}/WadwrightConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)

if(NOT WADWRIGHT_EDITOR)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
set(id org.wadwright.Wadwright)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(TARGETS wadwright)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${share}/doc/wadwright)
install(DIRECTORY docs DESTINATION ${share}/doc/wadwright)
# The manual links to these files and compiles them, so they keep the relative paths that they have in the checkout.
install(DIRECTORY resources/example DESTINATION ${share}/doc/wadwright/resources)
install(DIRECTORY tests/library DESTINATION ${share}/doc/wadwright/tests)
install(FILES core/trace/wadwright_trace.h DESTINATION ${share}/doc/wadwright/core/trace)
install(FILES packaging/desktop/${id}.desktop DESTINATION ${share}/applications)
install(FILES packaging/desktop/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES resources/icons/wadwright.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME wadwright)
set(CPACK_PACKAGE_CONTACT "The Wadwright project")
set(CPACK_PACKAGE_FILE_NAME wadwright-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION "It edits WADs and PK3s in 2D and 3D, and shows the vertex, index and matrix
buffers live while doors move and enemies are spawned and killed.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Stage.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libc6 (>= 2.34), fontconfig-config, libx11-data, xkb-data, shared-mime-info, libglx-mesa0 | libglx-vendor")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "zdbsp, mesa-vulkan-drivers | vulkan-icd")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "dsda-doom, freedoom")
include(CPack)
