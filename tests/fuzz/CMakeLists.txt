file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzzer.cpp)

# Other builds compile the fuzzers without linking them, so that they are linted and keep up with the parsers.
if(NOT WADWRIGHT_FUZZ)
    add_library(fuzz_targets OBJECT ${targets} map_round_trip.cpp)
    wadwright_test_defaults(fuzz_targets)
    set_target_properties(fuzz_targets PROPERTIES AUTOMOC OFF)
    target_link_libraries(fuzz_targets PRIVATE wadwright::scene Qt6::Test Qt6::Widgets)
    return()
endif()

# The fuzzers link only the parsers and the code that those call, instead of whole modules.
set(parsers base/* game/* json/* map/* map/*/* definitions/* definitions/*/*
            mesh/game_models/iqm_model mesh/game_models/keyframe_models
            archive/container archive/file_* archive/image_format archive/iwad_search archive/map_splicing
            archive/resources archive/wad* archive/zip* mesh/pack/pack_manifest mesh/pack/manifest_writer
            texture/picture texture/picture_formats texture/pixels/tga
            buffer/* instance/fault instance/layout_recorder instance/roster instance/validator
            instance/record/* instance/state/* instance/validation/* trace/file/* trace/file/parsing/* trace/history/*)
list(TRANSFORM parsers REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/core/\\1.cpp")
file(GLOB parsers CONFIGURE_DEPENDS ${parsers})
add_library(parsers STATIC ${parsers} map_round_trip.cpp)
wadwright_target_defaults(parsers)
wadwright_group_sources(parsers BY_FOLDER)
target_include_directories(parsers SYSTEM PRIVATE ${WADWRIGHT_ZIP_INCLUDE_DIR})
target_include_directories(parsers SYSTEM PUBLIC ${WADWRIGHT_RAPIDJSON_INCLUDE_DIR})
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
