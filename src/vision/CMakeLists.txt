file(GLOB sources CONFIGURE_DEPENDS *.cpp ${port_folder}/vision/*.cpp)
add_library(sg_vision STATIC ${sources})
target_link_libraries(sg_vision PUBLIC sg_options sg_engine PRIVATE Threads::Threads)

if(NOT SG_CAMERA)
    return()
endif()

# Nothing links to it: vision/module.cpp loads it when it is first needed.
file(GLOB sources CONFIGURE_DEPENDS module/*.cpp)
add_library(sg_vision_module MODULE ${sources})
set_target_properties(sg_vision_module PROPERTIES PREFIX "" OUTPUT_NAME vision CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/second-guess)
target_link_libraries(sg_vision_module PRIVATE sg_options PkgConfig::ffmpeg PkgConfig::sodium ${XNNPACK_LIBRARY})
# Clang leaves the sanitizers' own symbols for the program to supply.
if(NOT SG_SANITIZE)
    target_link_options(sg_vision_module PRIVATE LINKER:--no-undefined)
endif()
add_dependencies(sg_vision sg_vision_module)

set(hashes ${PROJECT_SOURCE_DIR}/third_party/hand-models.sha256)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${hashes})
foreach(model palm landmarks)
    file(STRINGS ${hashes} line REGEX " ${model}\\.tflite$")
    string(SUBSTRING "${line}" 0 64 hash)
    string(TOUPPER ${model} name)
    target_compile_definitions(sg_vision_module PRIVATE SG_${name}_SHA256="${hash}")
endforeach()
