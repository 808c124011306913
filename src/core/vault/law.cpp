#include "core/vault/law.hpp"

#include <charconv>

namespace sg {
namespace {

// In the order of Law's members.
constexpr auto law_part_keys =
    std::to_array<std::string_view>({"lies=", "trips=", "echo=", "toll=", "flight="});

}  // namespace

std::string id_of(const Law& law) {
    for (const NamedSafe& safe : named_safes)
        if (safe.law == law) return std::string(safe.id);
    const std::array parts{law.lies, law.trips, law.echo ? 1 : 0, law.toll ? 1 : 0, law.flight};
    std::string id;
    for (std::size_t part = 0; part < parts.size(); ++part)
        if (parts[part] != 0)
            id.append(id.empty() ? "" : " ").append(law_part_keys[part]).append(std::to_string(parts[part]));
    return id;
}

std::optional<Law> parse_law(std::string_view id) {
    if (const std::optional<Law> named = law_named(id)) return named;
    std::array<int, law_part_keys.size()> parts{};
    for (std::size_t part = 0; part < parts.size(); ++part)
        if (const std::size_t at = id.find(law_part_keys[part]); at != std::string_view::npos)
            std::from_chars(id.data() + at + law_part_keys[part].size(), id.data() + id.size(), parts[part]);
    const Law law{parts[0], parts[1], parts[2] != 0, parts[3] != 0, parts[4]};
    // Writing the law again shows whether the text held anything else.
    return id_of(law) == id ? std::optional(law) : std::nullopt;
}

}  // namespace sg
