// The screen for entering three initials for a leaderboard, with a keyboard, a pad or a mouse.
#pragma once

#include <cstdint>
#include <string>

#include "scenes/screen.hpp"
#include "session/duel/records.hpp"
#include "session/gauntlet/live_gauntlet.hpp"

namespace sg {

class InitialsScene final : public Screen {
public:
    InitialsScene(const Context& ctx, Records& records, std::int64_t streak_id);
    InitialsScene(const Context& ctx, const Records& records, gauntlet::LiveGauntlet& live,
                  std::int64_t run_id);

    std::string_view name() const override { return "initials"; }
    bool is_dialog() const override { return true; }
    InputMode controls() const override { return InputMode::Typing; }
    std::vector<Hint> hints() const override;
    Rect text_field() const override;
    TouchNeeds touch_needs() const override;
    void handle(const Input& input) override;
    void animate() override { slot_shown_.step_toward(real(slot_)); }
    void draw(Canvas& canvas) const override;

private:
    bool on_last_slot() const { return slot_ == Streak::initials_size - 1; }
    void move_to(int slot);
    void spin(int by);
    void type(std::string_view text);
    void erase();
    void click(Vec2 pointer);
    void save() const;

    std::string initials_;
    std::string feat_;  // what is being signed; empty for a run, whose screen has just said so
    std::function<void(const std::string&)> sign_;
    int slot_ = 0;
    Glide slot_shown_{0, 24};
};

}  // namespace sg
