// The screen of Set the safe. The player dials a secret, the Oracle hunts it, and then the seal opens.
#pragma once

#include "scenes/hands/duel_art.hpp"
#include "scenes/screen.hpp"
#include "scenes/vault/guess_entry.hpp"
#include "scenes/vault/hunt/hunt_board.hpp"
#include "scenes/vault/vault_door.hpp"
#include "session/vault/live_hunt.hpp"

namespace sg {

class HuntScene final : public Screen {
public:
    HuntScene(const Context& ctx, LiveHunt& hunt);

    std::string_view name() const override { return "set_safe"; }
    std::optional<Mode> mode() const override { return Mode::Vault; }
    std::optional<Scenery> scenery() const override { return Scenery::Strongroom; }
    std::optional<Music> music() const override { return Music::Vault; }
    InputMode controls() const override { return InputMode::Dial; }
    bool hides_a_result() const override { return phase_ == Phase::Saving || phase_ == Phase::Hunting; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    enum class Phase : std::uint8_t { Picking, Saving, Hunting, Opened };

    void handle_picking(const Input& input);
    void handle_opened(const Input& input);
    void submit();
    void start_picking();
    void start_hunt();
    void show_guess(int guess);
    void open_seal();

    HuntBoard board() const;
    Mood mood() const;
    void draw_door(Canvas& canvas) const;
    void draw_guesses(Canvas& canvas) const;
    void draw_words(Canvas& canvas) const;
    void draw_briefing(Canvas& canvas) const;

    LiveHunt& hunt_;
    // A copy that is updated when the seal opens, so that the score does not give the hunt away.
    HuntView shown_;
    HuntRound round_;  // being hunted or shown
    Phase phase_ = Phase::Picking;
    VaultDoor door_{*this};
    GuessEntry entry_;
    std::vector<int> guesses_;  // those shown so far
    int pointed_ = 0;
    bool refused_ = false;
    bool skipped_ = false;
    bool proof_shown_ = false;
    float low_ = hunt_range.low;
    float high_ = hunt_range.high;
    float plan_shown_ = 0;
    float nod_ = 0;
    float words_shown_ = 1;
    Glide hunter_dial_{0, 12};
};

}  // namespace sg
