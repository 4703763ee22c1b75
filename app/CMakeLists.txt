set(CMAKE_AUTOMOC ON)

wadwright_module(script standard USES wadwright::edit wadwright::recovery wadwright::tables wadwright::worker)
# Private, since its definitions would keep others from sharing their precompiled headers.
target_link_libraries(wadwright_script PRIVATE Qt6::Qml)
qt_add_resources(wadwright_script script PREFIX / FILES script/engine_gaps.js script/interface.js
                 script/lazy_array.js)
wadwright_module(window widgets USES wadwright::browsers wadwright::export wadwright::inspector wadwright::models
                                    wadwright::panels wadwright::play wadwright::problems wadwright::properties
                                    wadwright::recovery wadwright::script wadwright::viewport
                                    Qt6::Svg)
wadwright_module(cli widgets USES wadwright::window)

add_executable(wadwright main.cpp)
wadwright_target_defaults(wadwright)
target_compile_definitions(wadwright PRIVATE WADWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(wadwright PRIVATE wadwright::cli)
