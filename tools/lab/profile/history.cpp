#include "lab/profile/history.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "lab/json.hpp"
#include "store/duel/duel_table.hpp"

namespace sg::lab {
namespace {

constexpr int rounds_per_page = 200;

Json round_json(const RecordBook& book, const Round& round) {
    return {{"at", utc_text(round.at)},
            {"rules", book.rules_id},
            {"opponent", round.opponent},
            {"round", round.number},
            {"player", book[round.throws.player]},
            {"machine", book[round.throws.machine]},
            {"outcome", id_of(round.outcome())},
            {"salt", round.seal.salt},
            {"hash", round.seal.hash}};
}

std::string round_text(const RecordBook& book, const Round& round) {
    return fmt::format("{}  {}, round {} against {}: {} to {}, a {}\n  printf {}:{} | sha256sum\n  {}\n",
                       utc_text(round.at), book.rules_id, round.number, round.opponent,
                       book[round.throws.player], book[round.throws.machine], id_of(round.outcome()),
                       round.seal.salt, book[round.throws.machine], round.seal.hash);
}

}  // namespace

void print_history(ChosenSave& save, int last, bool json, std::ostream& out) {
    JsonListPrinter list(out);
    std::int64_t before_id = std::numeric_limits<std::int64_t>::max();
    for (int left = last; left > 0 && out; left -= rounds_per_page) {
        const std::vector<BookedRound> page =
            load_rounds_before(*save.db, before_id, std::min(left, rounds_per_page));
        if (page.empty()) break;
        before_id = page.back().id;
        for (const BookedRound& saved : page) {
            if (json)
                list.add(round_json(saved.book, saved.round));
            else
                out << round_text(saved.book, saved.round);
        }
    }
    if (json) list.finish();
}

}  // namespace sg::lab
