find_package(Qt6 6.8 REQUIRED COMPONENTS Core Gui Widgets Qml Svg ShaderTools Test)
# QRhi's headers are semi-private. Since Qt 6.9 they are a separate package.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.9)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
find_package(assimp REQUIRED)
find_package(glm REQUIRED)
# libzip's own CMake files require its command-line tools, which distributions package separately.
find_path(WADWRIGHT_ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(WADWRIGHT_ZIP_LIBRARY zip REQUIRED)
# Assimp exports a zip_open, a zip_close and a zip_strerror of its own, and a program gets those of the library that is
# linked first. Declaring that libzip depends on Assimp puts libzip first. Assimp calls these functions only to write
# 3MF files, which Wadwright does not do.
add_library(wadwright::libzip UNKNOWN IMPORTED)
set_target_properties(wadwright::libzip PROPERTIES IMPORTED_LOCATION ${WADWRIGHT_ZIP_LIBRARY}
                                                   INTERFACE_LINK_LIBRARIES $<LINK_ONLY:assimp::assimp>)
# Only Boost's headers are used, and header-only Boost packages have no CMake files.
find_path(WADWRIGHT_BOOST_INCLUDE_DIR boost/geometry/index/rtree.hpp REQUIRED)
# RapidJSON has only headers too, and its CMake files define no target in the version that Debian has.
find_path(WADWRIGHT_RAPIDJSON_INCLUDE_DIR rapidjson/document.h REQUIRED)
