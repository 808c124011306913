#include "store/online/key_file.hpp"

#include "store/files/atomic_file.hpp"
#include "store/files/text_file.hpp"

namespace sg {

std::string load_or_make_key(const std::filesystem::path& file,
                             const std::function<std::string()>& make_key) {
    namespace fs = std::filesystem;
    if (!fs::exists(file)) replace_file(file, make_key());
    std::string key = read_text_file(file, longest_key_file);
    constexpr fs::perms others = fs::perms::group_all | fs::perms::others_all;
    if ((fs::status(file).permissions() & others) != fs::perms::none)
        fs::permissions(file, others, fs::perm_options::remove);
    return key;
}

}  // namespace sg
