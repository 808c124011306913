// Three arcade initials for a leaderboard: typed, or spun with a pad or a mouse.
#pragma once

#include <cstdint>
#include <string>

#include "scenes/screen.hpp"

namespace sg {

class InitialsScene final : public Screen {
public:
    enum class Board : std::uint8_t { Streaks, Runs };

    InitialsScene(const Context& cabinet, Board board, std::int64_t row);

    std::string_view name() const override { return "initials"; }
    bool is_dialog() const override { return true; }
    Controls controls() const override { return Controls::Typing; }
    std::vector<Hint> hints() const override;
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

    Board board_;
    std::int64_t row_;
    std::string initials_;
    int slot_ = 0;
    Glide slot_shown_{0, 24};
};

}  // namespace sg
