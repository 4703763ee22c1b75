# Configures only if the system's own compiler and libraries can build Wadwright.
cmake_minimum_required(VERSION 3.25)
project(Probe LANGUAGES CXX)
include(../Dependencies.cmake)
include(../CompilerCheck.cmake)
wadwright_check_compiler(ON)
