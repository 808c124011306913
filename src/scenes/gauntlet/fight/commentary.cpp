#include "scenes/gauntlet/fight/commentary.hpp"

namespace sg::gauntlet {
namespace {

Remark on_chip(const RunContext& run, std::string_view id, const Chip& chip) {
    return {run.context.text(id, {{"affix", run.words.affix_name(chip.attached.affix)},
                                  {"skill", run.words.skill_name(run.view.hero.skills[chip.slot].skill)},
                                  {"effects", run.words.describe(chip.attached)}}),
            tint_of(run.content.affixes[chip.attached.affix])};
}

Remark on_new_affix(const RunContext& run, const RoundReport& report) {
    const char* const won = report.blow.crit ? "remark.boon" : "remark.granted";
    return on_chip(run, report.blow.outcome == Outcome::Loss ? "remark.curse" : won, report.gained.back());
}

// The fallback remark: explains the timed affix that expires soonest.
Remark on_timed_affix(const RunContext& run) {
    std::optional<Chip> soonest;
    for (int slot = 0; slot < std::ssize(run.view.hero.skills); ++slot)
        for (const Attached& attached : run.view.hero.skills[slot].affixes)
            if (attached.timed() && (!soonest || attached.rounds < soonest->attached.rounds))
                soonest = {slot, attached};
    if (!soonest) return {};
    return {on_chip(run, "remark.in_force", *soonest).words};
}

Remark on_last_blow(const RunContext& run) {
    const std::optional<RoundReport>& report = run.view.last_round;
    if (!report || report->experience == 0) return {};
    const bool boss = run.view.fight.foe.rank == Stop::Boss;
    return {run.context.text(boss ? "remark.act_cleared" : "remark.experience",
                             {{"number", report->experience}, {"health", report->recovered}}),
            theme::gold};
}

std::string lesson(const RunContext& run) {
    const Catalogue& text = run.context.text;
    const Fight& fight = run.view.fight;
    if (fight.rounds.empty()) return text("lesson.throw");
    const HeldSkill& special = run.view.hero.skills[Content::first_special];
    const Throw theirs = fight.rounds.back().throws.machine;
    const std::vector<Value> values{
        {"theirs", text.in("cue.throw", id_of(theirs))},
        {"answer", text.in("cue.throw", id_of(counter_to(theirs)))},
        {"special", run.words.skill_name(special.skill)},
    };
    if (fight.rounds.size() == 1) return text("lesson.habit", values);
    if (fight.rounds.back().outcome != Outcome::Win) return text("lesson.answer", values);
    if (fight.armed) return text("lesson.armed", values);
    if (special.ready()) return text("lesson.arm", values);
    return text("lesson.crit", values);
}

}  // namespace

std::string round_story(const RunContext& run, const RoundReport& report) {
    const Catalogue& text = run.context.text;
    const Blow& blow = report.blow;
    const Outcome thrown = report.throws.outcome();
    const Throw winning = thrown == Outcome::Loss ? report.throws.machine : report.throws.player;
    std::string story = text.in(thrown == Outcome::Draw ? "duel.both" : "duel.beats", id_of(winning));
    if (thrown != blow.outcome) story = text.in("story.tie", id_of(blow.outcome));
    const auto add = [&](bool happened, std::string_view id, const std::vector<Value>& values) {
        if (happened) story += " · " + text(id, values);
    };
    add(blow.fired.has_value(), "story.fired",
        {{"number", blow.by_special},
         {"special", run.words.skill_name(run.view.hero.skills[blow.fired.value_or(0)].skill)}});
    add(blow.recharging && blow.outcome == Outcome::Win, "story.tired", {});
    add(blow.blocked > 0, "story.blocked", {{"number", blow.blocked}});
    add(blow.dealt > 0 && blow.outcome == Outcome::Loss, "story.thorns", {{"number", blow.dealt}});
    add(blow.toll > 0 && !blow.fired, "story.toll", {{"number", blow.toll}});
    return story;
}

Remark remark_on(const RunContext& run) {
    const RunView& view = run.view;
    const Catalogue& text = run.context.text;
    const std::optional<RoundReport>& report = view.last_round;
    const Enemy& enemy = run.content.enemies[view.fight.foe.enemy];
    if (view.phase != Phase::Fight) return on_last_blow(run);
    if (enemy.wounded_habit && view.fight.foe.wounded() && report && !view.fight.rounds.back().wounded)
        return {text("remark.wounded"), theme::machine};
    if (const std::optional<Throw> prophecy = view.fight.prophecy)
        return {text("remark.prophecy", {{"expected", text.in("cue.throw", id_of(*prophecy))},
                                         {"its", text.in("cue.throw", id_of(counter_to(*prophecy)))}}),
                theme::gold};
    if (report && report->feint) {
        const bool from_own = std::ranges::count(enemy.habit.casts, Source::Own, &HabitThrow::source) > 0;
        return {text(from_own ? "remark.feint_followed" : "remark.feint"), theme::draw};
    }
    if (report && !report->gained.empty()) return on_new_affix(run, *report);
    if (view.fight.foe.enemy == run.content.balance.tutor) return {lesson(run), theme::player};
    if (enemy.is_oracle()) return {text(report ? "remark.bait" : "remark.oracle"), theme::machine};

    if (!report && view.fight.sign) return {text("remark.sign"), theme::gold};
    return on_timed_affix(run);
}

}  // namespace sg::gauntlet
