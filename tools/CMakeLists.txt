# Another platform's build takes its sounds from this system's own.
if(NOT CMAKE_CROSSCOMPILING)
    sg_library(synth synth PUBLIC toml_parser fmt::fmt PRIVATE PkgConfig::ebur128 PkgConfig::vorbis)
    target_include_directories(sg_synth PUBLIC .)
    sg_program(second-guess-synth synth/main.cpp sg_synth)
endif()

sg_library(lab lab PUBLIC sg_session sg_vision fmt::fmt PRIVATE nlohmann_json::nlohmann_json PkgConfig::utf8proc Threads::Threads)
target_include_directories(sg_lab PUBLIC .)
sg_program(second-guess-lab lab/main.cpp sg_lab)
add_dependencies(second-guess-lab sg_assets)

sg_program(second-guess-server server/main.cpp sg_net sg_store)

# Rasterises players' art for store. It limits its own memory, which leaves no room for a sanitizer, and it limits its
# own time, so it is always optimised.
file(GLOB sources CONFIGURE_DEPENDS svg/*.cpp ${port_folder}/svg/*.cpp)
add_executable(draw-svg ${sources})
target_include_directories(draw-svg PRIVATE .)
target_link_libraries(draw-svg PRIVATE sg_options PkgConfig::svg)
target_compile_options(draw-svg PRIVATE -O2 -fno-sanitize=all)
target_link_options(draw-svg PRIVATE -fno-sanitize=all)
set_target_properties(draw-svg PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/second-guess)
add_dependencies(sg_store draw-svg)
