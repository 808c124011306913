#include "store/files/catalogue_file.hpp"

#include <toml++/toml.h>

#include "store/files/file_error.hpp"
#include "store/files/text_file.hpp"

namespace sg {
namespace {

constexpr std::size_t max_catalogue_bytes = 1024UL * 1024;

void collect_words(const toml::table& table, const std::string& id, const std::string& language,
                   std::map<std::string, std::string, std::less<>>& entries) {
    for (const auto& [key, node] : table) {
        const std::string path = id.empty() ? std::string(key.str()) : id + "." + std::string(key.str());
        if (node.is_table())
            collect_words(*node.as_table(), path, language, entries);
        else if (!node.is_string())
            throw toml::parse_error((path + " must be text in quotes").c_str(), node.source());
        else if (key.str() == language)
            entries[id] = node.as_string()->get();
    }
}

}  // namespace

std::map<std::string, std::string, std::less<>> load_catalogue(const std::filesystem::path& folder,
                                                               const std::string& language) {
    std::map<std::string, std::string, std::less<>> entries;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
        if (file.extension() != ".toml") continue;
        try {
            collect_words(toml::parse(read_text_file(file, max_catalogue_bytes)), "", language, entries);
        } catch (const toml::parse_error& error) {
            refuse_file(file, error.source().begin.line, "syntax",
                        {{"detail", std::string(error.description())}});
        }
    }
    return entries;
}

}  // namespace sg
