#include "lab/gauntlet/survey_report.hpp"

#include <fmt/format.h>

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
    out << ".\n\n"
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

}  // namespace sg::lab
