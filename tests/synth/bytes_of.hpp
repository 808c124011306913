// Reads a whole binary file.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>

namespace sg::synth {

inline std::string bytes_of(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

}  // namespace sg::synth
