add_library(wadwright_resources STATIC)
add_library(wadwright::resources ALIAS wadwright_resources)
target_link_libraries(wadwright_resources PUBLIC Qt6::Core)

file(GLOB data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} games/*.json icons/*.svg demo/*.wad demo/pack/*)
qt_add_resources(wadwright_resources data PREFIX / FILES ${data})

add_subdirectory(shaders)
