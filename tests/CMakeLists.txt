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
target_link_libraries(test_support PUBLIC wadwright::play wadwright::recovery wadwright::scene Qt6::Test Qt6::Widgets)

# wadwright_tests(FOLDER target...) makes one program of FOLDER's sources, and a CTest test of each *_test.cpp.
function(wadwright_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    wadwright_test_defaults(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        string(REGEX REPLACE "_test\\.cpp$" "" name ${source})
        add_test(NAME ${name} COMMAND ${folder}_tests ${stem})
        if(folder STREQUAL "gui")
            # One window at a time has the pointer and the keyboard.
            set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
        endif()
    endforeach()
endfunction()

wadwright_tests(core wadwright::export)
wadwright_tests(render wadwright::render)
wadwright_tests(gui wadwright::window)
wadwright_tests(cli)
add_dependencies(cli_tests wadwright)
target_compile_definitions(cli_tests PRIVATE WADWRIGHT_PROGRAM="$<TARGET_FILE:wadwright>")

# The example engine is built as C99 and as C++11, with warnings as errors, to prove the recorder in both. The C++
# driver compiles the C too, since a C compiler of another make would upset the shared precompiled headers.
set(recorder ${PROJECT_SOURCE_DIR}/core/trace)
set(example ${PROJECT_SOURCE_DIR}/resources/example/engine.c)
set(engine ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/example_engine${CMAKE_EXECUTABLE_SUFFIX})
if(MSVC)
    set(as_c /nologo /W4 /WX /TC /I${recorder} ${example} /Fe${engine})
    set(as_cxx /nologo /W4 /WX /TP /I${recorder} ${example} /Zs)
else()
    set(strict -O2 -Wall -Wextra -Wconversion -Wsign-conversion -Wshadow -pedantic -Werror -I${recorder})
    set(as_c ${strict} -std=c99 -x c ${example} -lm -o ${engine})
    set(as_cxx ${strict} -std=c++11 -x c++ ${example} -fsyntax-only)
endif()
add_custom_command(OUTPUT ${engine} DEPENDS ${example} ${recorder}/wadwright_trace.h
                   COMMAND ${CMAKE_CXX_COMPILER} ${as_cxx} COMMAND ${CMAKE_CXX_COMPILER} ${as_c})
add_custom_target(example DEPENDS ${engine})
foreach(tests cli_tests gui_tests)
    add_dependencies(${tests} example)
    target_compile_definitions(${tests} PRIVATE WADWRIGHT_EXAMPLE_ENGINE="${engine}")
endforeach()

find_package(Python3 3.11 COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME demo/regenerate
             COMMAND ${CMAKE_COMMAND} -DPYTHON=${Python3_EXECUTABLE} -DDEMO=${PROJECT_SOURCE_DIR}/resources/demo
                     -DOUT=${CMAKE_CURRENT_BINARY_DIR}/demo -P ${CMAKE_CURRENT_SOURCE_DIR}/demo_is_generated.cmake)
endif()
