#include "platform/pad_mappings.hpp"

#include <SDL.h>

#include <cctype>
#include <sstream>
#include <string>

namespace sg {
namespace {

// Removes spaces and converts to lower case, as SDL requires. Leaves the pad's name unchanged, and
// the case of a `hint:` field, because SDL looks the hint up by its exact name.
std::string normalised_mapping(std::string_view line) {
    std::string tidy;
    int commas = 0;
    bool in_hint = false;
    for (const char letter : line) {
        const auto byte = static_cast<unsigned char>(letter);
        if (commas == 1 || std::isspace(byte) == 0)
            tidy += commas == 1 || in_hint ? letter : static_cast<char>(std::tolower(byte));
        in_hint = letter != ',' && (in_hint || tidy.ends_with(",hint:"));
        commas += letter == ',' ? 1 : 0;
    }
    return tidy;
}

}  // namespace

std::vector<int> add_pad_mappings(std::string_view text) {
    constexpr std::size_t guid_digits = 32;
    std::vector<int> bad;
    std::istringstream lines{std::string(text)};
    int number = 0;
    for (std::string typed; std::getline(lines, typed);) {
        number += 1;
        const std::string line = normalised_mapping(typed);
        const bool foreign =
            line.find("platform:") != std::string::npos && line.find("platform:linux") == std::string::npos;
        if (line.empty() || line.starts_with('#') || foreign) continue;
        const bool has_guid =
            line.find_first_not_of("0123456789abcdef") == guid_digits || line.starts_with("xinput,");
        if (!has_guid || SDL_GameControllerAddMapping(line.c_str()) < 0) bad.push_back(number);
    }
    return bad;
}

}  // namespace sg
