#include "store/catalogue_file.hpp"

#include <toml++/toml.h>

#include <stdexcept>

#include "store/text_file.hpp"

namespace sg {
namespace {

constexpr std::size_t max_catalogue_bytes = 1024UL * 1024;

void flatten(const toml::table& table, const std::string& prefix,
             std::map<std::string, std::string, std::less<>>& entries) {
    for (const auto& [key, node] : table) {
        const std::string id = prefix + std::string(key.str());
        if (node.is_table())
            flatten(*node.as_table(), id + ".", entries);
        else if (node.is_string())
            entries[id] = node.as_string()->get();
        else
            throw toml::parse_error((id + " must be text in quotes").c_str(), node.source());
    }
}

}  // namespace

std::map<std::string, std::string, std::less<>> load_catalogue(const std::filesystem::path& path) {
    std::map<std::string, std::string, std::less<>> entries;
    try {
        flatten(toml::parse(read_text_file(path, max_catalogue_bytes)), "", entries);
    } catch (const toml::parse_error& error) {
        throw std::runtime_error(path.string() + ":" + std::to_string(error.source().begin.line) + ": " +
                                 std::string(error.description()));
    }
    return entries;
}

}  // namespace sg
