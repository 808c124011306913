#include "lab/duel/difficulty.hpp"

#include <fmt/format.h>

#include <functional>

#include "core/opponents/roster.hpp"
#include "core/vault/game.hpp"
#include "lab/duel/difficulty_survey.hpp"
#include "lab/gauntlet/survey.hpp"
#include "lab/json.hpp"
#include "lab/vault/simulation.hpp"
#include "store/files/folders.hpp"
#include "store/gauntlet/content.hpp"

namespace sg::lab {
namespace {

// Each table maps a row's name to its figures, by column.

Json row_by_difficulty(const std::function<double(int)>& measure) {
    Json row;
    for (const int difficulty : surveyed_difficulties) row[std::to_string(difficulty)] = measure(difficulty);
    return row;
}

Json duel_table(int games, std::uint64_t seed) {
    Json table;
    const auto add = [&](std::string_view opponent, const Duellist& player) {
        table[fmt::format("{} v {}", player.id, opponent)] = row_by_difficulty([&](int difficulty) {
            return survey_duels({opponent, player, difficulty, false, Format::Endless, games, seed}).net_wins;
        });
    };
    for (const std::string& opponent : opponent_ids())
        for (const Duellist& player : {favourite_duellist, heedless_duellist}) add(opponent, player);
    add("cycle", loop_solver);
    add("learning", mimic_solver);
    return table;
}

Json match_me_table(int games, std::uint64_t seed) {
    Json table;
    const auto add = [&](std::string_view opponent, const Duellist& player, Format format) {
        DuelTrial trial{opponent, player, full_difficulty, false, format, games, seed};
        const DuelFigures fixed = survey_duels(trial);
        trial.match_me = true;
        const DuelFigures matched = survey_duels(trial);
        table[fmt::format("{} v {}, {}", player.id, opponent, id_of(format))] = {
            {"fixed", fixed.final_gap},
            {"matched", matched.final_gap},
            {"changes", matched.changes},
            {"reversals", matched.reversals}};
    };
    for (const Format format : couch_formats) add(oracle_id, favourite_duellist, format);
    add(oracle_id, reacting_duellist, Format::Endless);
    add(oracle_id, heedless_duellist, Format::Endless);
    add("learning", favourite_duellist, Format::Endless);
    add("frequency", favourite_duellist, Format::Endless);
    add("random", random_duellist, Format::Endless);
    return table;
}

Json vault_difficulty_table(int games, std::uint64_t seed) {
    Json table;
    for (const VaultPlayer player : {VaultPlayer::Binary, VaultPlayer::Linear, VaultPlayer::Random})
        table[std::string(id_of(player))] = row_by_difficulty([&](int difficulty) {
            const VaultTerms medium{.range = {1, 100}, .attempts = 7, .difficulty = difficulty};
            return 100 * simulate({medium.range, medium.attempts_allowed(), player, games, seed}).win_rate;
        });
    return table;
}

Json gauntlet_difficulty_table(int games, std::uint64_t seed) {
    const gauntlet::Content content = gauntlet::load_content(asset_folder() / "gauntlet");
    Json table;
    const auto add = [&](const std::string& name, PlayStyle style) {
        table[name] = row_by_difficulty([&](int difficulty) {
            const SurveyPlan plan{.style = style, .runs = games, .seed = seed, .difficulty = difficulty};
            return 100 * survey_runs(content, plan).wins.value();
        });
    };
    for (const int slips : {0, 50, 100})
        add(fmt::format("reader, {}% slips", slips), {.kind = PlayStyle::Kind::Reader, .slips = slips});
    add("novice", {.kind = PlayStyle::Kind::Novice});
    return table;
}

void print_difficulty_table(std::string_view heading, const Json& table, std::ostream& out) {
    out << fmt::format("{:<34}", heading);
    for (const auto& column : table.front().items()) out << fmt::format("{:>10}", column.key());
    for (const auto& row : table.items()) {
        out << fmt::format("\n{:<34}", row.key());
        for (const Json& figure : row.value()) out << fmt::format("{:>10.1f}", figure.get<double>());
    }
    out << "\n\n";
}

}  // namespace

void print_difficulty(int games, std::uint64_t seed, bool json, std::ostream& out) {
    const Json tables{{"duel", duel_table(games, seed)},
                      {"match_me", match_me_table(games, seed)},
                      {"vault", vault_difficulty_table(games, seed)},
                      {"gauntlet", gauntlet_difficulty_table(games, seed)}};
    if (json) {
        print_json(tables, out);
        return;
    }
    print_difficulty_table("Duel: net wins in 100 rounds", tables["duel"], out);
    print_difficulty_table("Match me: gap after 100 rounds", tables["match_me"], out);
    print_difficulty_table("Vault: percent won", tables["vault"], out);
    print_difficulty_table("Gauntlet: percent won", tables["gauntlet"], out);
    out << "Simulated players; games for each figure: " << games << ".\n";
}

}  // namespace sg::lab
