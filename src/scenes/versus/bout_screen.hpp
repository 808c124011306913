// A bout between two seats, whoever is in them: takes their picks, and stages each round as it appears.
#pragma once

#include "scenes/hands/result_banner.hpp"
#include "scenes/hands/round_show.hpp"
#include "scenes/hands/scoreboard.hpp"
#include "scenes/hands/throw_buttons.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/versus/seat_legend.hpp"

namespace sg {

class BoutScreen : public Screen {
public:
    // Who is at this cabinet.
    enum class Company : std::uint8_t { Together, InTurns, Alone, Watching };

    // `bout` must outlive it.
    BoutScreen(const Context& ctx, const Bout& bout, Company company);

    std::optional<Music> music() const override { return Music::Versus; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    Controls controls() const override {
        return company_ == Company::Together ? Controls::Couch : Controls::Play;
    }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

protected:
    virtual bool pick(int seat, Throw thrown) = 0;
    virtual route::Pause pause_menu() const = 0;
    // Under the round's number.
    virtual std::string note() const { return {}; }

    static Company company_of(const Seating& seating) {
        return seating.both_seated() ? Company::Together : Company::InTurns;
    }
    // To the bout as it stands, with nothing left to stage.
    void restart();
    bool all_shown() const { return show_.idle() && staged_ == bout_.rounds.size(); }
    Company company() const { return company_; }

private:
    std::optional<int> seat_for(const Input& input) const;
    std::optional<Throw> throw_made(const Input& input);
    SeatLegend legend_of(int seat) const;
    void on_impact(Exchange throws);
    void draw_seat(Canvas& canvas, int seat) const;
    void draw_controls(Canvas& canvas) const;
    std::string status_of(int seat) const;

    const Bout& bout_;
    Bout shown_;  // a copy, which outlasts the session's while the screen fades
    Company company_;
    RoundShow show_;
    Scoreboard scoreboard_;
    ResultBanner banner_;
    ThrowButtons buttons_;
    std::size_t staged_ = 0;
    Outcome last_outcome_ = Outcome::Draw;
    float handover_seconds_ = 0;
};

}  // namespace sg
