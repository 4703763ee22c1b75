set(CMAKE_AUTOMOC ON)

wadwright_module(window widgets USES wadwright::export wadwright::inspector wadwright::models wadwright::panels
                                    wadwright::viewport Qt6::Svg)
wadwright_module(cli widgets USES wadwright::window)

add_executable(wadwright main.cpp)
wadwright_target_defaults(wadwright)
target_compile_definitions(wadwright PRIVATE WADWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(wadwright PRIVATE wadwright::cli)
