sg_library(synth synth PUBLIC PkgConfig::toml fmt::fmt)
sg_library(lab lab PUBLIC sg_session sg_vision fmt::fmt PRIVATE nlohmann_json::nlohmann_json)

foreach(tool synth lab)
    target_include_directories(sg_${tool} PUBLIC .)
    add_executable(second-guess-${tool} ${tool}/main.cpp)
    target_link_libraries(second-guess-${tool} PRIVATE sg_${tool} CLI11::CLI11)
endforeach()
add_dependencies(second-guess-lab sg_assets)

add_executable(second-guess-server server/main.cpp)
target_link_libraries(second-guess-server PRIVATE sg_net CLI11::CLI11)
