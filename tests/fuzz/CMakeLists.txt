file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzzer.cpp)

# Other builds only compile them, so that they are linted and stay in step with the parsers.
if(NOT WADWRIGHT_FUZZ)
    add_library(fuzz_targets OBJECT ${targets} map_round_trip.cpp)
    wadwright_test_defaults(fuzz_targets)
    set_target_properties(fuzz_targets PROPERTIES AUTOMOC OFF)
    target_link_libraries(fuzz_targets PRIVATE wadwright::scene Qt6::Test Qt6::Widgets)
    return()
endif()

# The parsers and what they call, in place of whole modules.
set(parsers base/* game/* map/* archive/container archive/wad archive/wad_maps archive/map_splicing archive/save_file archive/zip*
            mesh/pack_manifest mesh/manifest_writer
            trace/line_file trace/line_parser trace/odd_floats trace/raw_dump trace/reader
            archive/iwad_search archive/resources texture/map_descriptions texture/picture texture/picture_formats
            texture/text_lists texture/texture_lists texture/token_reader)
list(TRANSFORM parsers REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/core/\\1.cpp")
file(GLOB parsers CONFIGURE_DEPENDS ${parsers})
add_library(parsers STATIC ${parsers} map_round_trip.cpp)
wadwright_target_defaults(parsers)
wadwright_group_sources(parsers)
target_include_directories(parsers SYSTEM PRIVATE ${WADWRIGHT_BOOST_INCLUDE_DIR} ${WADWRIGHT_ZIP_INCLUDE_DIR})
target_link_libraries(parsers PUBLIC glm::glm Qt6::Gui ${WADWRIGHT_ZIP_LIBRARY})
target_precompile_headers(parsers REUSE_FROM wadwright_headers_gui)

foreach(source IN LISTS targets)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    wadwright_target_defaults(${name})
    target_precompile_headers(${name} REUSE_FROM wadwright_headers_gui)
    target_link_libraries(${name} PRIVATE parsers)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
