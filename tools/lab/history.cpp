#include "lab/history.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lab/stats.hpp"
#include "store/duel_table.hpp"
#include "store/folders.hpp"
#include "store/save_file.hpp"

namespace sg::lab {

void print_history(const std::filesystem::path& data_dir, int last, bool json, std::ostream& out) {
    SaveFile save = SaveFile::open_to_read(player_folders(data_dir).save());
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const Round& round : load_rounds(save.db(), 0, last)) {
        if (json)
            list.push_back({{"at", utc_text(round.at)},
                            {"opponent", round.opponent},
                            {"round", round.number},
                            {"player", id_of(round.throws.player)},
                            {"machine", id_of(round.throws.machine)},
                            {"outcome", id_of(round.outcome())},
                            {"salt", round.seal.salt},
                            {"hash", round.seal.hash}});
        else
            out << fmt::format("{}  round {} against {}: {} to {}, a {}\n  printf {}:{} | sha256sum\n  {}\n",
                               utc_text(round.at), round.number, round.opponent, id_of(round.throws.player),
                               id_of(round.throws.machine), id_of(round.outcome()), round.seal.salt,
                               id_of(round.throws.machine), round.seal.hash);
    }
    if (json) out << list.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) << '\n';
}

}  // namespace sg::lab
