cmake_minimum_required(VERSION 3.25)
project(Wadwright VERSION 0.1.0 DESCRIPTION "A Doom level editor that shows what the GPU is given" LANGUAGES CXX)

option(WADWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(WADWRIGHT_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(packaging/cmake/Dependencies.cmake)
include(packaging/cmake/Targets.cmake)

add_subdirectory(resources)
add_subdirectory(core)
if(WADWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
