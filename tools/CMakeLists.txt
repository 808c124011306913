sg_library(synth synth PUBLIC toml_parser fmt::fmt)
sg_library(lab lab PUBLIC sg_session sg_vision fmt::fmt PRIVATE nlohmann_json::nlohmann_json PkgConfig::utf8proc)

foreach(tool synth lab)
    target_include_directories(sg_${tool} PUBLIC .)
    sg_program(second-guess-${tool} ${tool}/main.cpp sg_${tool})
endforeach()
add_dependencies(second-guess-lab sg_assets)

sg_program(second-guess-server server/main.cpp sg_net)
