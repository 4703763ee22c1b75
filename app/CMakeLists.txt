set(CMAKE_AUTOMOC ON)

wadwright_module(script standard USES wadwright::edit wadwright::recovery wadwright::game_tables
                                     wadwright::worker)
# Qt6::Qml is private because its compile definitions would stop other targets from sharing the precompiled headers.
target_link_libraries(wadwright_script PRIVATE Qt6::Qml)
set(workarounds ${PROJECT_SOURCE_DIR}/views/qt_workarounds/script_engine.js)
set_source_files_properties(${workarounds} PROPERTIES QT_RESOURCE_ALIAS script/qt_workarounds.js)
qt_add_resources(wadwright_script script PREFIX / FILES script/interface.js script/lazy_array.js ${workarounds})
wadwright_module(window widgets FOLDERS commands dialogs docks documents settings
                 USES wadwright::browsers wadwright::export wadwright::inspector wadwright::models wadwright::play
                      wadwright::problems wadwright::script wadwright::view3d Qt6::Svg)
# Help > Manual shows the docs and the files that they link to.
set(manual docs/* CHANGELOG.md LICENSE README.md core/trace/wadwright_trace.h resources/example/*.c
           resources/example/godot/* resources/example/three/* tests/library/CMakeLists.txt)
list(TRANSFORM manual PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB manual CONFIGURE_DEPENDS LIST_DIRECTORIES false ${manual} ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(wadwright_window manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} BIG_RESOURCES FILES ${manual})
wadwright_module(cli widgets USES wadwright::window)

add_executable(wadwright main.cpp)
wadwright_target_defaults(wadwright)
target_compile_definitions(wadwright PRIVATE WADWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(wadwright PRIVATE wadwright::cli)
