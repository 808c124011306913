#include "lab/gauntlet/command.hpp"

#include <fmt/format.h>

#include "lab/arguments.hpp"
#include "lab/gauntlet/content_arguments.hpp"
#include "lab/gauntlet/recorded_run.hpp"
#include "lab/gauntlet/survey_report.hpp"
#include "lab/json.hpp"

namespace sg::lab {
namespace {

std::optional<int> relic_named(const gauntlet::Content& content, const std::string& word) {
    if (word.empty()) return std::nullopt;
    return find_relic(content, word);
}

SurveyPlan plan_for(const GauntletRequest& request, const gauntlet::Content& content) {
    const int player =
        parse_choice("--player", request.player, {gauntlet_player_ids.begin(), gauntlet_player_ids.end()});
    return {.style = {.kind = static_cast<PlayStyle::Kind>(player),
                      .drafts_well = parse_choice("--draft", request.draft, {"good", "random"}) == 0,
                      .baits = parse_choice("--oracle", request.oracle, {"bait", "random"}) == 0,
                      .slips = parse_count("--slips", request.slips, 100),
                      .always = relic_named(content, request.always),
                      .never = relic_named(content, request.never)},
            .runs = parse_number("--runs", request.runs, {1, 1'000'000}),
            .seed = parse_seed(request.seed),
            .tier = parse_count("--tier", request.tier, static_cast<int>(content.tiers.size()) - 1),
            .glove = request.glove.empty() ? 0 : find_glove(content, request.glove)};
}

void print_replayed_run(const gauntlet::RunView& view, bool json, std::ostream& out) {
    const std::string_view result = view.over() ? id_of(view.phase) : "unfinished";
    const std::string checksum = fmt::format("{:016x}", view.checksum());
    if (json)
        print_json({{"result", result}, {"score", view.score()}, {"checksum", checksum}}, out);
    else
        out << fmt::format("Seed {}, tier {}: {}, score {}, checksum {}\n", view.setup.seed, view.setup.tier,
                           result, view.score(), checksum);
}

}  // namespace

void run_gauntlet(const GauntletRequest& request, bool json, std::ostream& out) {
    gauntlet::Content content = load_content_argument(request.content);
    for (const std::string& ban : request.bans) content = with_ban(content, find_affix(content, ban));
    SurveyPlan plan = plan_for(request, content);
    if (request.catalogue) {
        print_catalogue(content, json, out);
    } else if (request.relic_table) {
        print_relic_table(content, plan, json, out);
    } else if (!request.replay.empty()) {
        print_replayed_run(replay_run(content, request.replay), json, out);
    } else if (request.ban_table) {
        print_ban_table(content, plan, json, out);
    } else {
        plan.tests_track = true;
        const Survey survey = survey_runs(content, plan);
        if (!request.record.empty())
            record_run(content, request.record, survey.first.end.setup, survey.first.moves);
        print_survey(content, plan, survey, json, out);
    }
}

}  // namespace sg::lab
