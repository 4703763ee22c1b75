function(wadwright_target_defaults target)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Designated initialisers leave the other members at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${WADWRIGHT_WERROR})
    # AUTOMOC goes by times alone, and would miss a new source that is older than its last run.
    get_target_property(sources ${target} SOURCES)
    file(CONFIGURE OUTPUT ${target}.sources CONTENT "${sources}")
    set_target_properties(${target} PROPERTIES AUTOGEN_TARGET_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${target}.sources)
endfunction()

# wadwright_module(NAME HEADER_SET [USES target...]) makes the static library wadwright::NAME of the folder NAME's
# sources. HEADER_SET is one of Precompiled.cmake's.
function(wadwright_module name header_set)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES")
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(wadwright_${name} STATIC ${sources})
    add_library(wadwright::${name} ALIAS wadwright_${name})
    wadwright_target_defaults(wadwright_${name})
    target_link_libraries(wadwright_${name} PUBLIC ${arg_USES})
    target_precompile_headers(wadwright_${name} REUSE_FROM wadwright_headers_${header_set})
endfunction()
