set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

function(wadwright_test_defaults target)
    wadwright_target_defaults(${target})
    target_precompile_headers(${target} REUSE_FROM wadwright_headers_test)
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:wadwright_headers_test,COMPILE_OPTIONS>)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
wadwright_test_defaults(test_support)
wadwright_group_sources(test_support)
target_link_libraries(test_support PUBLIC wadwright::play wadwright::recovery wadwright::scene Qt6::Test Qt6::Widgets)

# wadwright_tests(FOLDER target...) builds one program from FOLDER's sources, with a CTest test per *_test.cpp.
function(wadwright_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    wadwright_test_defaults(${folder}_tests)
    if(folder STREQUAL "core")
        wadwright_group_sources(core_tests BY_FOLDER)
    else()
        wadwright_group_sources(${folder}_tests)
    endif()
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        string(REGEX REPLACE "_test\\.cpp$" "" name ${source})
        add_test(NAME ${name} COMMAND ${folder}_tests ${stem})
        if(folder STREQUAL "gui")
            # Only one window at a time can have the mouse and the keyboard focus.
            set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
        endif()
    endforeach()
endfunction()

wadwright_tests(core wadwright::check wadwright::export wadwright::script wadwright::search wadwright::session)
wadwright_tests(tools wadwright::view3d)
wadwright_tests(render wadwright::map2d)
wadwright_tests(gui wadwright::window)
foreach(scale 1.25 1.5)
    add_test(NAME gui/picking_at_${scale} COMMAND gui_tests editing_3d_test whatIsPickedIsWhatIsDrawn)
    set_tests_properties(gui/picking_at_${scale} PROPERTIES RUN_SERIAL ON ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()
# Qt is not built with ASan, but ASan's allocator overwrites freed memory, so a stale pointer in Qt crashes every time.
if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libasan.so
                    OUTPUT_VARIABLE asan OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(EXISTS "${asan}")
        set_tests_properties(gui/window/floating_docks PROPERTIES
                             ENVIRONMENT "LD_PRELOAD=${asan};ASAN_OPTIONS=detect_leaks=0:max_free_fill_size=4096")
    endif()
endif()
wadwright_tests(soak wadwright::window)
target_sources(soak_tests PRIVATE core/edit/edit_checks.cpp gui/editor.cpp gui/main.cpp)
set_tests_properties(soak/soak PROPERTIES RUN_SERIAL ON)
wadwright_tests(cli)
add_dependencies(cli_tests wadwright)
target_compile_definitions(cli_tests PRIVATE WADWRIGHT_PROGRAM="$<TARGET_FILE:wadwright>")

add_subdirectory(fuzz)

# The first example engine is built as C99 and as C++11, with warnings as errors, to test the recorder in both. The C++
# driver compiles the C too, since a different C compiler would break the shared precompiled headers.
set(recorder ${PROJECT_SOURCE_DIR}/core/trace)
set(example ${PROJECT_SOURCE_DIR}/resources/example/engine.c)
set(engine ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/example_engine${CMAKE_EXECUTABLE_SUFFIX})
set(streaming_example ${PROJECT_SOURCE_DIR}/resources/example/streaming.c)
set(streaming_engine ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/streaming_engine${CMAKE_EXECUTABLE_SUFFIX})
if(MSVC)
    set(as_c /nologo /W4 /WX /TC /I${recorder} ${example} /Fe${engine})
    set(as_cxx /nologo /W4 /WX /TP /I${recorder} ${example} /Zs)
    set(streaming /nologo /W4 /WX /TC /std:c11 /I${recorder} ${streaming_example} /Fe${streaming_engine})
else()
    set(strict -O2 -Wall -Wextra -Wconversion -Wsign-conversion -Wshadow -pedantic -Werror -I${recorder})
    set(as_c ${strict} -std=c99 -x c ${example} -lm -o ${engine})
    set(as_cxx ${strict} -std=c++11 -x c++ ${example} -fsyntax-only)
    set(streaming ${strict} -std=c99 -x c ${streaming_example} -lm -o ${streaming_engine})
endif()
add_custom_command(OUTPUT ${engine} DEPENDS ${example} ${recorder}/wadwright_trace.h
                   COMMAND ${CMAKE_CXX_COMPILER} ${as_cxx} COMMAND ${CMAKE_CXX_COMPILER} ${as_c})
add_custom_command(OUTPUT ${streaming_engine} DEPENDS ${streaming_example} ${recorder}/wadwright_trace.h
                   COMMAND ${CMAKE_CXX_COMPILER} ${streaming})
add_custom_target(example DEPENDS ${engine} ${streaming_engine})
foreach(tests cli_tests gui_tests)
    add_dependencies(${tests} example)
    target_compile_definitions(${tests} PRIVATE WADWRIGHT_EXAMPLE_ENGINE="${engine}"
                                                WADWRIGHT_STREAMING_ENGINE="${streaming_engine}")
endforeach()

# ThreadSanitizer cannot share a program with the other sanitizers, and some kernels and containers do not run it.
include(CheckCXXSourceRuns)
set(CMAKE_REQUIRED_FLAGS -fsanitize=thread)
check_cxx_source_runs("int main() {}" WADWRIGHT_HAS_TSAN)
unset(CMAKE_REQUIRED_FLAGS)
set(instance ${PROJECT_SOURCE_DIR}/core/instance/layouts)
set(buffer ${PROJECT_SOURCE_DIR}/core/buffer)
add_executable(manager_races races/manager_races.cpp)
wadwright_target_defaults(manager_races)
set_target_properties(manager_races PROPERTIES AUTOMOC OFF)
if(WADWRIGHT_HAS_TSAN AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    # A generated file includes these sources, so that each keeps a single compile command and is linted only once.
    set(threaded ${instance}/manager_layout ${instance}/matrix_store ${instance}/packed_runs ${buffer}/description
                 ${buffer}/range ${buffer}/write_log)
    list(TRANSFORM threaded REPLACE "(.+)" "#include \"\\1.cpp\"\n")
    string(JOIN "" threaded ${threaded})
    file(CONFIGURE OUTPUT threaded.cpp CONTENT "${threaded}")
    target_sources(manager_races PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/threaded.cpp)
    target_compile_options(manager_races PRIVATE -fsanitize=thread -O1 -g1)
    target_link_options(manager_races PRIVATE -fsanitize=thread)
    target_link_libraries(manager_races PRIVATE glm::glm)
    add_test(NAME races/manager COMMAND manager_races)
else()
    target_link_libraries(manager_races PRIVATE wadwright::instance)
endif()

# The outside project's source is also compiled here, so that it is linted.
add_library(outside_source OBJECT library/outside.cpp)
wadwright_target_defaults(outside_source)
set_target_properties(outside_source PROPERTIES AUTOMOC OFF)
target_link_libraries(outside_source PRIVATE wadwright::batch wadwright::instance wadwright::recorder)
string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
foreach(name CMAKE_BUILD_TYPE CMAKE_CXX_COMPILER CMAKE_CXX_COMPILER_LAUNCHER CMAKE_CXX_FLAGS_${config} glm_DIR)
    string(APPEND settings "set(${name} [[${${name}}]] CACHE STRING \"\")\n")
endforeach()
file(CONFIGURE OUTPUT outside.cmake CONTENT "${settings}")
foreach(way installed fetched)
    foreach(variant "" no-exceptions old-compiler)
        string(JOIN "-" name ${way} ${variant})
        add_test(NAME library/${name}
                 COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DVARIANT=${variant} -DSOURCE=${PROJECT_SOURCE_DIR}
                         -DBUILD=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR}
                         -DSETTINGS=${CMAKE_CURRENT_BINARY_DIR}/outside.cmake -DPROGRAM=$<TARGET_FILE:wadwright>
                         -DOUT=${CMAKE_CURRENT_BINARY_DIR}/${name}
                         -P ${CMAKE_CURRENT_SOURCE_DIR}/library/build_outside.cmake)
    endforeach()
endforeach()

find_package(Python3 3.11 COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME demo/regenerate
             COMMAND ${CMAKE_COMMAND} -DPYTHON=${Python3_EXECUTABLE} -DDEMO=${PROJECT_SOURCE_DIR}/resources/demo
                     -DOUT=${CMAKE_CURRENT_BINARY_DIR}/demo -P ${CMAKE_CURRENT_SOURCE_DIR}/demo_is_generated.cmake)
endif()
