#include "store/rules/rule_import.hpp"

#include "store/files/folders.hpp"
#include "store/files/plain_words.hpp"
#include "store/rules/rule_set_file.hpp"

namespace sg {
namespace {

bool has_extension(const std::filesystem::path& file, std::string_view extension) {
    return lowered(file.extension().string()) == extension;
}

}  // namespace

bool is_rule_file(const std::filesystem::path& file) {
    return has_extension(file, ".toml") || has_extension(file, ".svg");
}

void import_rule_files(std::span<const std::filesystem::path> files, const std::filesystem::path& folder) {
    for (const std::filesystem::path& file : files)
        if (has_extension(file, ".toml")) load_rule_set(file);
    create_private_folder(folder);
    for (const std::filesystem::path& file : files)
        std::filesystem::copy_file(file, folder / file.filename(),
                                   std::filesystem::copy_options::overwrite_existing);
}

}  // namespace sg
