// The Duel part of `stats`: the sum over all rule sets, and then each.
#pragma once

#include <ostream>

#include "core/duel/duel_stats.hpp"
#include "lab/json.hpp"
#include "store/save/database.hpp"

namespace sg::lab {

Json duel_json(Database& db);
void print_duel(Database& db, std::ostream& out);

Json tally_json(const Tally& tally);
// The heading and rows of a table of wins, losses and draws. Its first column is `width` wide.
std::string tally_heading(std::string_view name, std::size_t width);
std::string tally_row(std::string_view name, const Tally& tally, std::size_t width);

}  // namespace sg::lab
