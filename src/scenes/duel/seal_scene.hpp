// Shows the digits of the next round's seal, and lets the player test any throw against the last round's.
#pragma once

#include "scenes/screen.hpp"
#include "session/duel/live_duel.hpp"

namespace sg {

class SealScene final : public Screen {
public:
    SealScene(const Context& ctx, const LiveDuel& duel);

    std::string_view name() const override { return "seal"; }
    std::vector<Hint> hints() const override;
    // A shell command that checks the last round's seal.
    std::string text_to_copy() const override;
    std::string_view copied_notice() const override { return "seal.copied"; }
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    void draw_check(Canvas& canvas, const Round& round) const;

    const LiveDuel& duel_;
    SharedRules rules_;
    std::optional<Round> last_;
    Throw tried_ = Throw::Rock;
};

}  // namespace sg
