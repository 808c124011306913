// A Duel match in play: sends throws to LiveDuel and animates the results.
#pragma once

#include "scenes/camera/hand_thrower.hpp"
#include "scenes/duel/difficulty_labels.hpp"
#include "scenes/duel/finishing_move.hpp"
#include "scenes/duel/give_away_card.hpp"
#include "scenes/duel/oracle_voice.hpp"
#include "scenes/duel/rival_corner.hpp"
#include "scenes/duel/seal_badge.hpp"
#include "scenes/duel/stake_show.hpp"
#include "scenes/duel/versus_card.hpp"
#include "scenes/hands/beats_chart.hpp"
#include "scenes/hands/result_banner.hpp"
#include "scenes/hands/round_show.hpp"
#include "scenes/hands/scoreboard.hpp"
#include "scenes/hands/throw_buttons.hpp"
#include "session/duel/live_duel.hpp"
#include "session/duel/records.hpp"

namespace sg {

class DuelScene final : public Screen {
public:
    DuelScene(const Context& ctx, LiveDuel& duel, const Records& records, bool resume);

    std::string_view name() const override { return "duel"; }
    std::optional<Mode> mode() const override { return Mode::Duel; }
    std::optional<Scenery> scenery() const override { return scenery_for(duel_.match().opponent); }
    std::optional<Music> music() const override { return Music::Duel; }
    InputMode controls() const override { return InputMode::Play; }
    std::vector<Hint> hints() const override { return {{Action::Pause, "hint.pause"}}; }
    bool wants_camera() const override { return hand_.in_use(); }
    bool hides_a_result() const override { return show_.hides_a_result(); }
    std::optional<Rect> toast_room() const override { return buttons_.corner(); }

    TouchNeeds touch_needs() const override {
        return {.throws = duel_.rules(),
                .arrows = false,
                .more_hints = {{Action::NextTab, "hint.proof"}},
                .close_up = Rect{170, 90, 940, 540}};
    }
    void handle(const Input& input) override;
    void update() override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    route::Pause pause_menu() const;
    void take_events();
    void resume_when_saved();
    void end_ceremony();
    void show_stake();
    void on(const MatchStarted& event);
    void on(const ThrowRelocked& event);
    void on(const RoundSaved& event);
    void on_pump();
    void on_impact(const RoundSaved& saved);
    void on_finish();
    void draw_streak(Canvas& canvas) const;

    LiveDuel& duel_;
    const Records& records_;
    RoundShow show_;
    Scoreboard scoreboard_;
    RivalCorner rival_;
    OracleVoice oracle_;
    ResultBanner banner_;
    ThrowButtons buttons_;
    BeatsChart chart_;
    HandThrower hand_;
    GiveAwayCard give_away_{context, duel_};
    DifficultyLabels difficulty_{context};
    SealBadge seal_{context};
    StakeShow stake_{context};
    VersusCard versus_{context};
    FinishingMove finisher_{context, *this};

    Match revealed_;  // the match as far as the hands have shown it
    bool resuming_ = false;
    bool ending_shown_ = false;
    bool hurried_ = false;       // the last throw came before the round before it had played out
    bool raise_unseen_ = false;  // a saved round has raised the stake, and the hands have not shown it
    float idle_seconds_ = 0;
    int streak_ = 0;
    float streak_grown_ = 1;
};

}  // namespace sg
