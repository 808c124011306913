// Base of the screens for a bout between two seats: takes their picks and animates each round.
#pragma once

#include "scenes/hands/beats_chart.hpp"
#include "scenes/hands/result_banner.hpp"
#include "scenes/hands/round_show.hpp"
#include "scenes/hands/scoreboard.hpp"
#include "scenes/hands/throw_buttons.hpp"
#include "scenes/versus/seat_corner.hpp"
#include "scenes/versus/seat_legend.hpp"

namespace sg {

class BoutScreen : public Screen {
public:
    // How many of the two players are at this machine, and whether they share a device.
    enum class LocalPlayers : std::uint8_t { TwoDevices, SharedDevice, One, None };

    // `bout` must outlive the screen.
    BoutScreen(const Context& ctx, const Bout& bout, LocalPlayers players);

    std::optional<Music> music() const override { return Music::Versus; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    InputMode controls() const override {
        return players_ == LocalPlayers::TwoDevices ? InputMode::Couch : InputMode::Play;
    }
    std::vector<Hint> hints() const override;
    std::optional<Rect> toast_room() const override { return buttons_.corner(); }
    TouchNeeds touch_needs() const override;
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

protected:
    virtual bool pick(int seat, Throw thrown) = 0;
    virtual route::Pause pause_menu() const = 0;
    // Returns the text to show under the round's number.
    virtual std::string note() const { return {}; }

    static LocalPlayers players_seated(const Seating& seating) {
        return seating.both_seated() ? LocalPlayers::TwoDevices : LocalPlayers::SharedDevice;
    }
    // Jumps to the bout's current state, with no rounds left to animate.
    void restart();
    bool all_shown() const { return show_.idle() && rounds_queued_ == bout_.rounds.size(); }
    LocalPlayers players() const { return players_; }
    // Returns the bout as far as the hands have revealed it.
    const Bout& shown() const { return shown_; }
    // Hides the last round's result, and closes the hands.
    void put_result_away();

private:
    std::optional<int> seat_for(const Input& input) const;
    std::optional<Throw> throw_made(const Input& input);
    SeatLegend legend_of(int seat) const;
    void on_impact(Exchange throws);
    void draw_controls(Canvas& canvas) const;
    std::string status_of(int seat) const;

    const Bout& bout_;
    Bout shown_;  // a copy, so that it can still be drawn while the screen fades out
    LocalPlayers players_;
    RoundShow show_;
    Scoreboard scoreboard_;
    std::array<SeatCorner, 2> corners_;
    ResultBanner banner_;
    ThrowButtons buttons_;
    BeatsChart chart_;
    std::size_t rounds_queued_ = 0;
    float handover_seconds_ = 0;
};

}  // namespace sg
