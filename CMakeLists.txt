cmake_minimum_required(VERSION 3.22)
project(second-guess VERSION 0.2.0 DESCRIPTION "Out-think a machine that reads your habits" LANGUAGES CXX)

option(SG_TESTS "Build the tests and benchmarks" OFF)
option(SG_CAMERA "Build the camera module; needs FFmpeg and XNNPACK" OFF)
option(SG_FUZZ "Build the libFuzzer targets; needs clang" OFF)
option(SG_SANITIZE "Set by the sanitize preset, whose flags it goes with" OFF)
option(SG_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The folder of src/ports that holds what differs on this platform.
if(EMSCRIPTEN)
    set(SG_PORT web)
elseif(WIN32)
    set(SG_PORT windows)
else()
    set(SG_PORT linux)
endif()
set(port_folder ${PROJECT_SOURCE_DIR}/src/ports/${SG_PORT})
# With it goes what Linux and Windows share.
set(port_folders ${port_folder})
if(NOT EMSCRIPTEN)
    list(APPEND port_folders ${PROJECT_SOURCE_DIR}/src/ports/desktop)
endif()

include(third_party/libraries.cmake)

add_library(sg_options INTERFACE)
target_include_directories(sg_options INTERFACE src)
target_compile_definitions(sg_options INTERFACE SG_VERSION="${PROJECT_VERSION}")
# Designated initialisers leave fields at their defaults on purpose.
target_compile_options(sg_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    $<$<BOOL:${SG_WERROR}>:-Werror>)

# The library sg_NAME: every source file under FOLDER but its main.cpp, and the port's folder NAME.
function(sg_library name folder)
    cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE" ${ARGN})
    list(TRANSFORM port_folders APPEND /${name}/*.cpp OUTPUT_VARIABLE ported)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${ported})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(sg_${name} STATIC ${sources})
    target_link_libraries(sg_${name} PUBLIC sg_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# The program NAME, from a main.cpp that reads the command line and hands over to the given libraries.
function(sg_program name main)
    add_executable(${name} ${main})
    target_link_libraries(${name} PRIVATE ${ARGN} sg_cli)
    # CLI11 runs once, and optimising it would be a fifth of a player's first build.
    target_compile_options(${name} PRIVATE -O0)
endfunction()

add_subdirectory(src)
if(NOT EMSCRIPTEN)
    add_subdirectory(tools)
endif()
add_subdirectory(assets)
foreach(folder ${port_folders})
    add_subdirectory(${folder})
endforeach()
if(SG_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(SG_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
