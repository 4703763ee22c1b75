find_package(Qt6 6.8 REQUIRED COMPONENTS Core Gui Widgets Qml Svg ShaderTools Test)
# QRhi's headers are semi-private. From 6.9 on they are a package of their own.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.9)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
find_package(assimp REQUIRED)
find_package(glm REQUIRED)
# The CMake files of libzip demand its command-line tools, which distributions package apart.
find_path(WADWRIGHT_ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(WADWRIGHT_ZIP_LIBRARY zip REQUIRED)
# Only headers of Boost are used, and packages of those alone come without CMake files.
find_path(WADWRIGHT_BOOST_INCLUDE_DIR boost/geometry/index/rtree.hpp REQUIRED)
