# An outside project. With WADWRIGHT_SOURCE it fetches the libraries; without, it finds them installed.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)

if(WADWRIGHT_SOURCE)
    include(FetchContent)
    FetchContent_Declare(Wadwright SOURCE_DIR ${WADWRIGHT_SOURCE})
    FetchContent_MakeAvailable(Wadwright)
else()
    find_package(Wadwright 0.1 REQUIRED)
endif()

add_executable(outside outside.cpp ${MORE_SOURCES})
target_link_libraries(outside PRIVATE wadwright::batch wadwright::instance wadwright::recorder)
