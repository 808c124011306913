#include "lab/history.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lab/stats.hpp"
#include "store/duel_table.hpp"
#include "store/profiles.hpp"
#include "store/save_file.hpp"

namespace sg::lab {

void print_history(const std::filesystem::path& data_dir, int last, bool json, std::ostream& out,
                   std::string_view profile) {
    const Folders folders = player_folders(data_dir);
    SaveFile save = SaveFile::open_to_read(save_of(folders, profile_named(folders, profile)));
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const auto& [book, round] : load_latest_rounds(save.db(), last)) {
        if (json)
            list.push_back({{"at", utc_text(round.at)},
                            {"rules", book.rules_id},
                            {"opponent", round.opponent},
                            {"round", round.number},
                            {"player", book[round.throws.player]},
                            {"machine", book[round.throws.machine]},
                            {"outcome", id_of(round.outcome())},
                            {"salt", round.seal.salt},
                            {"hash", round.seal.hash}});
        else
            out << fmt::format(
                "{}  {}, round {} against {}: {} to {}, a {}\n  printf {}:{} | sha256sum\n  {}\n",
                utc_text(round.at), book.rules_id, round.number, round.opponent, book[round.throws.player],
                book[round.throws.machine], id_of(round.outcome()), round.seal.salt,
                book[round.throws.machine], round.seal.hash);
    }
    if (json) out << list.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) << '\n';
}

}  // namespace sg::lab
