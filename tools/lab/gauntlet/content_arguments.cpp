#include "lab/gauntlet/content_arguments.hpp"

#include <fmt/format.h>

#include "store/files/folders.hpp"
#include "store/files/plain_words.hpp"
#include "store/gauntlet/content.hpp"

namespace sg::lab {
namespace {

template <class Entry>
int find_entry(const std::vector<Entry>& entries, std::string_view word, std::string_view kind,
               std::string_view file) {
    if (const std::optional<int> index = gauntlet::index_named(entries, lowered(trimmed(word))))
        return *index;
    throw std::runtime_error(fmt::format("there is no {} {:?}; {} lists them", kind, word, file));
}

}  // namespace

std::filesystem::path content_folder(const std::string& folder) {
    return folder.empty() ? asset_folder() / "gauntlet" : std::filesystem::path(folder);
}

gauntlet::Content load_content_argument(const std::string& folder) {
    return gauntlet::load_content(content_folder(folder));
}

int find_affix(const gauntlet::Content& content, std::string_view word) {
    return find_entry(content.affixes, word, "affix", "affixes.toml");
}

int find_relic(const gauntlet::Content& content, std::string_view word) {
    return find_entry(content.relics, word, "relic", "relics.toml");
}

int find_glove(const gauntlet::Content& content, std::string_view word) {
    return find_entry(content.gloves, word, "glove", "gloves.toml");
}

}  // namespace sg::lab
