#include "lab/gauntlet/survey_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lab/json.hpp"

namespace sg::lab {
namespace {

Json mean_json(const Mean& mean) {
    if (mean.count == 0) return nullptr;
    return mean.value();
}

std::string mean_text(const Mean& mean) {
    return mean.count == 0 ? "-" : fmt::format("{:.1f}", mean.value());
}

std::string share_text(const Mean& mean) {
    return mean.count == 0 ? "-" : fmt::format("{:.0f}%", 100 * mean.value());
}

Json headline_json(const SurveyPlan& plan, const Survey& survey) {
    return {{"player", gauntlet_player_ids[static_cast<int>(plan.style.kind)]},
            {"tier", plan.tier},
            {"runs", plan.runs},
            {"wins", survey.wins.sum},
            {"win_rate", survey.wins.value()}};
}

std::string headline_text(const SurveyPlan& plan, const Survey& survey) {
    return fmt::format("Simulated {} player, tier {}: won {} of {} ({:.1f}%).\n",
                       gauntlet_player_ids[static_cast<int>(plan.style.kind)], plan.tier, survey.wins.sum,
                       plan.runs, 100 * survey.wins.value());
}

Json survey_json(const gauntlet::Content& content, const SurveyPlan& plan, const Survey& survey) {
    Json report = headline_json(plan, survey);
    for (const Mean& cleared : survey.acts_cleared) report["acts_cleared"].push_back(cleared.value());
    report["mean_rounds"] = mean_json(survey.rounds);
    report["mean_stops"] = mean_json(survey.stops);
    report["glove"] = content.gloves[plan.glove].id;
    report["declined_wins"] = mean_json(survey.declined);
    for (std::size_t stake = 0; stake < gauntlet::stake_ids.size(); ++stake)
        report["declined_by_stake"][gauntlet::stake_ids[stake]] = mean_json(survey.declined_by_stake[stake]);
    report["close_choices"] = mean_json(survey.close);
    report["track_decides"] = mean_json(survey.track_decides);
    report["new_in_fifth_run"] = mean_json(survey.new_in_fifth_run);
    report["mean_right_calls"] = mean_json(survey.right_calls);
    report["mean_wrong_calls"] = mean_json(survey.wrong_calls);
    report["mean_changes"] = mean_json(survey.changes);
    for (std::size_t stop = 0; stop < gauntlet::stop_ids.size(); ++stop)
        report["mean_visits"][gauntlet::stop_ids[stop]] = mean_json(survey.visits[stop]);
    for (std::size_t enemy = 0; enemy < content.enemies.size(); ++enemy) {
        const EnemyFigures& figures = survey.enemies[enemy];
        report["enemies"][content.enemies[enemy].id] = {
            {"fights", figures.beaten.count},
            {"beaten", mean_json(figures.beaten)},
            {"mean_health_lost", mean_json(figures.health_lost)},
            {"mean_rounds", mean_json(figures.rounds)},
            {"lasting_6_to_12", mean_json(figures.within_target_length)},
            {"early_wins", mean_json(figures.early_wins)},
            {"later_wins", mean_json(figures.later_wins)}};
    }
    for (std::size_t skill = gauntlet::Content::first_special; skill < content.skills.size(); ++skill)
        report["specials"][content.skills[skill].id] = {{"fights", survey.fired[skill].count},
                                                        {"fired", mean_json(survey.fired[skill])}};
    return report;
}

void print_choices(const Survey& survey, std::ostream& out) {
    out << fmt::format(
        "A run has {} right calls, {} wrong calls and {} full meters. New in a fifth run: {}.\n",
        mean_text(survey.right_calls), mean_text(survey.wrong_calls), mean_text(survey.changes),
        share_text(survey.new_in_fifth_run));
    if (survey.declined.count == 0) return;
    out << fmt::format(
        "Of sure wins, {} are declined, {} are close, and the later stakes decide {}.\nDeclined:",
        share_text(survey.declined), share_text(survey.close), share_text(survey.track_decides));
    for (std::size_t stake = 0; stake < gauntlet::stake_ids.size(); ++stake)
        out << fmt::format(" {} {}", gauntlet::stake_ids[stake], share_text(survey.declined_by_stake[stake]));
    out << ".\n";
}

}  // namespace

void print_survey(const gauntlet::Content& content, const SurveyPlan& plan, const Survey& survey, bool json,
                  std::ostream& out) {
    if (json) {
        print_json(survey_json(content, plan, survey), out);
        return;
    }
    out << headline_text(plan, survey) << "Acts cleared:";
    for (const Mean& cleared : survey.acts_cleared) out << ' ' << share_text(cleared);
    if (survey.wins.sum > 0)
        out << fmt::format(". A won run has {} rounds and {} stops", mean_text(survey.rounds),
                           mean_text(survey.stops));

    constexpr auto enemy_row = "{:<12} {:>7} {:>7} {:>12} {:>7} {:>8} {:>8} {:>10}\n";
    out << ".\n";
    print_choices(survey, out);
    out << '\n'
        << fmt::format(enemy_row, "Enemy", "Fights", "Beaten", "Health lost", "Rounds", "6 to 12", "Won 1-4",
                       "Won later");
    for (std::size_t enemy = 0; enemy < content.enemies.size(); ++enemy) {
        const EnemyFigures& figures = survey.enemies[enemy];
        out << fmt::format(enemy_row, content.enemies[enemy].id, figures.beaten.count,
                           share_text(figures.beaten), mean_text(figures.health_lost),
                           mean_text(figures.rounds), share_text(figures.within_target_length),
                           share_text(figures.early_wins), share_text(figures.later_wins));
    }
    constexpr auto special_row = "{:<12} {:>7} {:>9}\n";
    out << '\n' << fmt::format(special_row, "Special", "Fights", "Fired in");
    for (std::size_t skill = gauntlet::Content::first_special; skill < content.skills.size(); ++skill)
        out << fmt::format(special_row, content.skills[skill].id, survey.fired[skill].count,
                           share_text(survey.fired[skill]));
}

void print_ban_table(const gauntlet::Content& content, const SurveyPlan& plan, bool json, std::ostream& out) {
    const Survey whole = survey_runs(content, plan);
    Json report = headline_json(plan, whole);
    report["bans"] = Json::object();
    if (!json)
        out << headline_text(plan, whole) << fmt::format("\n{:<14} {:>6} {:>6}\n", "Banned", "Wins", "Cost");
    for (int affix = 0; affix < std::ssize(content.affixes); ++affix) {
        if (content.affixes[affix].nature == gauntlet::Nature::Curse) continue;
        const std::string& id = content.affixes[affix].id;
        const double rate = survey_runs(with_ban(content, affix), plan).wins.value();
        const double cost = whole.wins.value() - rate;
        report["bans"][id] = {{"win_rate", rate}, {"cost", cost}};
        if (!json)
            out << fmt::format("{:<14} {:>5.1f}% {:>6.1f}\n", id, 100 * rate, 100 * cost) << std::flush;
    }
    if (json) print_json(report, out);
}

void print_relic_table(const gauntlet::Content& content, const SurveyPlan& plan, bool json,
                       std::ostream& out) {
    const std::vector<RelicFigures> relics = survey_relics(content, plan);
    Json report{{"player", gauntlet_player_ids[static_cast<int>(plan.style.kind)]},
                {"tier", plan.tier},
                {"runs", plan.runs},
                {"relics", Json::object()}};
    constexpr auto row = "{:<20} {:>7} {:>6} {:>7} {:>6} {:>6}\n";
    if (!json) out << fmt::format(row, "Relic", "Offered", "Taken", "Always", "Never", "Shift");
    for (std::size_t relic = 0; relic < relics.size(); ++relic) {
        const auto& [always, never, taken] = relics[relic];
        const std::string& id = content.relics[relic].id;
        const double shift = always.value() - never.value();
        report["relics"][id] = {{"offered", taken.count},
                                {"taken", mean_json(taken)},
                                {"always", always.value()},
                                {"never", never.value()},
                                {"shift", shift}};
        if (!json)
            out << fmt::format(row, id, taken.count, share_text(taken), share_text(always), share_text(never),
                               fmt::format("{:+.1f}", 100 * shift));
    }
    if (json) print_json(report, out);
}

void print_catalogue(const gauntlet::Content& content, bool json, std::ostream& out) {
    Json report{{"enemies", Json::array()}, {"bosses", Json::array()}};
    for (int enemy = 0; enemy < std::ssize(content.enemies); ++enemy)
        report[content.is_boss(enemy) ? "bosses" : "enemies"].push_back(content.enemies[enemy].id);
    const auto add = [&](const char* key, const auto& entries) {
        report[key] = Json::array();
        for (const auto& entry : entries) report[key].push_back(entry.id);
    };
    add("affixes", content.affixes);
    add("relics", content.relics);
    add("gloves", content.gloves);
    add("events", content.events);
    add("tiers", content.tiers);
    if (json) {
        print_json(report, out);
        return;
    }
    for (const auto& list : report.items())
        out << fmt::format("{} ({}): {}\n", list.key(), list.value().size(),
                           fmt::join(list.value().get<std::vector<std::string>>(), " "));
}

}  // namespace sg::lab
