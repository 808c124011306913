#include "lab/gauntlet/content_arguments.hpp"

#include <fmt/format.h>

#include "store/files/folders.hpp"
#include "store/files/plain_words.hpp"
#include "store/gauntlet/content.hpp"

namespace sg::lab {

gauntlet::Content load_content_argument(const std::string& folder) {
    return gauntlet::parse_content(
        gauntlet::read_content(folder.empty() ? asset_folder() / "gauntlet" : std::filesystem::path(folder)));
}

int find_affix(const gauntlet::Content& content, std::string_view word) {
    if (const std::optional<int> affix = gauntlet::index_named(content.affixes, lowered(trimmed(word))))
        return *affix;
    throw std::runtime_error(fmt::format("there is no affix {:?}; affixes.toml lists them", word));
}

}  // namespace sg::lab
