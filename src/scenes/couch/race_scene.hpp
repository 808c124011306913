// A Vault race: two people take turns on one secret.
#pragma once

#include "scenes/vault/guess_entry.hpp"
#include "scenes/vault/range_bar.hpp"

namespace sg {

class RaceScene final : public Screen {
public:
    explicit RaceScene(const Context& cabinet);

    std::string_view name() const override { return "race"; }
    std::optional<Scenery> scenery() const override { return Scenery::Strongroom; }
    std::string_view music() const override { return "vault"; }
    Controls controls() const override { return Controls::Dial; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override { entry_.step(); }
    void draw(Canvas& canvas) const override;

private:
    LiveCouch& couch() const { return context.session.couch(); }
    bool is_turn_of(Controller controller) const;
    void follow_race();
    void begin();
    void submit();
    void draw_answer(Canvas& canvas) const;
    void draw_racer(Canvas& canvas, int seat) const;

    VaultView vault_;  // without hints
    GuessEntry entry_;
    RangeBar bar_;
    std::string refusal_;
    float opened_ = 0;
};

}  // namespace sg
