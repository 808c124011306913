#include "lab/profile/history.hpp"

#include <fmt/format.h>

#include "lab/json.hpp"
#include "store/duel/duel_table.hpp"
#include "store/save/save_file.hpp"

namespace sg::lab {

void print_history(const SaveChoice& choice, int last, bool json, std::ostream& out) {
    SaveFile save = ChosenSave(choice).file;
    Json list = Json::array();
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
    if (json) print_json(list, out);
}

}  // namespace sg::lab
