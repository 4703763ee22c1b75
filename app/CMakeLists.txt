set(CMAKE_AUTOMOC ON)

wadwright_module(script standard USES wadwright::edit wadwright::recovery wadwright::game_tables
                                     wadwright::worker)
# Qt6::Qml is private because its compile definitions would stop other targets from sharing the precompiled headers.
target_link_libraries(wadwright_script PRIVATE Qt6::Qml)
qt_add_resources(wadwright_script script PREFIX / FILES script/engine_gaps.js script/interface.js
                 script/lazy_array.js)
wadwright_module(window widgets FOLDERS commands dialogs docks documents settings
                 USES wadwright::browsers wadwright::export wadwright::inspector wadwright::models wadwright::play
                      wadwright::problems wadwright::script wadwright::view3d Qt6::Svg)
# Help > Manual shows these.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(wadwright_window manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} BIG_RESOURCES
                 FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md)
wadwright_module(cli widgets USES wadwright::window)

add_executable(wadwright main.cpp)
wadwright_target_defaults(wadwright)
target_compile_definitions(wadwright PRIVATE WADWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(wadwright PRIVATE wadwright::cli)
