#include "store/vault/heist_file.hpp"

#include "core/vault/options.hpp"
#include "core/vault/solver.hpp"
#include "store/files/text_file.hpp"
#include "store/files/toml_fields.hpp"

namespace sg {
namespace {

// The heist's map has room for this many.
constexpr int most_buildings = 5;
constexpr int most_safes_a_building = 6;

}  // namespace

HeistSafe read_safe(const TomlField& entry) {
    const std::optional<Law> law = parse_law(entry["law"].text());
    if (!law) entry["law"].fail("unknown_law", {{"name", entry["law"].text()}});
    const std::vector<TomlField> ends = entry["range"].list(2, 2);
    const int low = ends[0].whole(1, VaultOptions::lows.high);
    const Range range{low, ends[1].whole(low + 1, VaultOptions::highs.high)};
    if (const std::optional<std::string> refusal = solver_refusal(*law, range))
        entry["law"].fail("no_solver", {{"detail", *refusal}});
    const int par = Solver(*law, range).par();
    return {"", *law, range, entry["spare"].whole(1 - par, law->toll ? 1000 : 5)};
}

Heist parse_heist(std::string_view text, const std::filesystem::path& path) {
    const TomlField file = TomlField::parse(text, path);
    file.allow_keys({"building"});
    Heist heist;
    int stars_so_far = 0;
    for (const TomlField& entry : file["building"].list(1, most_buildings)) {
        entry.allow_keys({"id", "stars_needed", "safes"});
        heist.buildings.push_back({entry["id"].id(), entry["stars_needed"].whole(0, stars_so_far), {}});
        for (const TomlField& field : entry["safes"].list(1, most_safes_a_building)) {
            field.allow_keys({"id", "law", "range", "spare"});
            HeistSafe safe = read_safe(field);
            safe.id = field["id"].id();
            if (heist.safe(safe.id) != nullptr) field["id"].fail("id_taken", {{"name", safe.id}});
            heist.buildings.back().safes.push_back(std::move(safe));
            stars_so_far += most_stars;
        }
    }
    return heist;
}

Heist read_heist(const std::filesystem::path& path) {
    return parse_heist(read_text_file(path, TomlField::most_bytes), path);
}

}  // namespace sg
