#include "scenes/gauntlet/fight/commentary.hpp"

#include "scenes/gauntlet/fight/fight_facts.hpp"

namespace sg::gauntlet {
namespace {

bool transformed(const RunContext& run, const TurnReport& report) {
    const Foe& foe = run.view.fight.foe;
    return report.new_form && run.content.enemies[foe.enemy].forms[foe.form].transforms;
}

Remark on_last_blow(const RunContext& run, const TurnReport& report) {
    const Catalogue& text = run.context.text;
    if (!report.revealed) return {};
    const std::vector<Value> values{
        {"habit", run.words.habit(*report.revealed)}, {"coins", report.coins}, {"health", report.recovered}};
    if (run.view.phase != Phase::Offer) return {text("remark.habit_was", values), theme::machine};
    return {text(run.view.fight.foe.rank == Stop::Boss ? "remark.boss_won" : "remark.won", values),
            theme::gold};
}

Remark news_of(const RunContext& run, const TurnReport& report) {
    const Catalogue& text = run.context.text;
    const Blow& blow = report.blow;
    if (report.revived) return {text("remark.revived"), theme::health};
    // A form with one habit has nothing to call, and the remark on how to fight it matters more.
    if (report.new_form && run.view.fight.suspects.size() == 1) return {};
    // A curse is reported before a new habit, which the banner already announces.
    const bool cursed = blow.cursed && !report.gained.empty();
    if (report.revealed && !cursed) {
        const char* id = blow.fills ? "remark.noticed" : "remark.mark";
        if (run.view.fight.suspects.size() == 1) id = "remark.angered";
        if (transformed(run, report)) id = "remark.new_form";
        return {text(id, {{"habit", run.words.habit(*report.revealed)}}),
                blow.fills ? theme::harm : theme::machine};
    }
    if (report.called && blow.outcome == Outcome::Win)
        return {text(run.view.fight.parts == Parts::All ? "remark.right_call" : "lesson.exposed"),
                theme::gold};
    if (report.called) return {text("remark.wrong_call", {{"number", blow.taken + blow.toll}}), theme::harm};
    if (!report.gained.empty()) {
        const Attached& attached = report.gained.back().attached;
        return {text(blow.cursed ? "remark.curse" : "remark.granted",
                     {{"affix", run.words.affix_name(attached.affix)},
                      {"effects", run.words.describe(attached)}}),
                tint_of(run.content.affixes[attached.affix])};
    }
    if (report.throws && report.throws->outcome() == Outcome::Draw && blow.outcome != Outcome::Draw)
        return {text.in("remark.tie", id_of(blow.outcome)), color_of(blow.outcome)};
    return {};
}

std::string_view habit_lesson(const RunView& view) {
    const Fight& fight = view.fight;
    if (fight.rounds().empty()) return "lesson.throw";
    if (fight.history.back().outcome != Outcome::Win) return "lesson.habit";
    if (fight.armed) return "lesson.armed";
    return view.hero.skills[Content::first_special].ready() ? "lesson.arm" : "lesson.habit";
}

// Returns a text id, or nothing once the lessons are over.
std::string_view lesson_for(const RunContext& run) {
    const RunView& view = run.view;
    const Fight& fight = view.fight;
    if (fight.parts == Parts::Habit) return habit_lesson(view);
    if (fight.parts == Parts::CallAndTrack) {
        if (fight.rounds().empty()) return "lesson.track";
        return fight.can_call() && fight.stake() != Stake::Feint ? "lesson.call" : "";
    }
    if (!view.setup.lessons) return "";
    if (fight.tricks && fight.rounds().empty() && view.tally[Measure::Fights] <= 3) return "lesson.tricks";
    if (view.tally[Measure::Fights] != 2) return "";
    if (fight.rounds().empty()) return "lesson.suspicion";
    if (a_win_fills(run)) return "lesson.cool";
    if (fight.rounds().size() == 1) return "lesson.clock";
    if (fight.rounds().size() == 2 && has_marks_left(run)) return "lesson.marks";
    return calm_rounds_left(run) == 1 ? "lesson.fury" : "";
}

}  // namespace

Remark remark_on(const RunContext& run) {
    const RunView& view = run.view;
    const Catalogue& text = run.context.text;
    if (view.phase != Phase::Fight) return view.last_turn ? on_last_blow(run, *view.last_turn) : Remark{};
    if (view.last_turn)
        if (Remark news = news_of(run, *view.last_turn); !news.words.empty()) return news;
    if (const std::string_view lesson = lesson_for(run); !lesson.empty())
        return {
            text(lesson, {{"special", run.words.skill_name(view.hero.skills[Content::first_special].skill)}}),
            theme::player};
    const Fight& fight = view.fight;
    const auto overkills = [&](Throw mine) {
        const Blow win = forecast_win(run, mine);
        return win.knockout && win.coins > 0;
    };
    if (view.setup.lessons && view.act == 0 && std::ranges::any_of(all_throws, overkills))
        return {text("lesson.overkill"), theme::player};
    const bool only_prophesies =
        fight.suspects.size() == 1 && run.content.habits[fight.suspects.front().habit].uses(Source::Prophecy);
    if (only_prophesies && fight.stake() != Stake::Feint)
        return {text(fight.prophecy ? "remark.prophecy" : "remark.bait"), theme::machine};
    const auto capped =
        std::ranges::count_if(all_throws, [&](Throw mine) { return forecast_win(run, mine).capped; });
    if (fight.stake() != Stake::Feint && capped >= (view.setup.lessons ? 1 : std::ssize(all_throws)))
        return {text("remark.capped"), theme::machine};
    return {};
}

ResultBanner::Message verdict_on(const RunContext& run, const TurnReport& report, bool landed) {
    const Catalogue& text = run.context.text;
    const Blow& blow = report.blow;
    const auto headline = [&](const char* icon, std::string_view id, Color color) {
        return ResultBanner::Message{icon, text.in("fight.verdict", id), "", color};
    };
    if (landed && run.view.phase == Phase::Lost) return headline("skull", "defeat", theme::harm);
    if (landed && blow.knockout) return headline("trophy", "knockout", theme::gold);
    if (landed && transformed(run, report)) return headline("crown", "new_form", theme::machine);
    if (landed && blow.fills) return headline("eye", "noticed", theme::harm);
    if (landed && report.new_form) return headline("mask", "mark", theme::machine);
    if (report.called)
        return blow.outcome == Outcome::Win ? headline("bulb", "right_call", theme::gold)
                                            : headline("loss", "wrong_call", theme::harm);
    if (blow.crit && blow.dealt > 0) return headline("flame", blow.baited ? "baited" : "crit", theme::gold);
    return {std::string(id_of(blow.outcome)), text.in("duel.result", id_of(blow.outcome)), "",
            blend(color_of(blow.outcome), theme::ink, 0.25F)};
}

}  // namespace sg::gauntlet
